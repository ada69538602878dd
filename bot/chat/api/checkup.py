"""Checks on Telegram that change nothing, and so are safe beside a running bot."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.chat.api.transport import client
from bot.config import Settings
from bot.findings import Finding, Verdict

TOKEN_REJECTED = "Telegram rejected TELEGRAM_BOT_TOKEN. Get the current token from @BotFather."


async def check_telegram(settings: Settings) -> list[Finding]:
    bot, api_url = client(settings), settings.telegram_api_url
    try:
        await bot.initialize()
        webhook = await bot.get_webhook_info()
    except InvalidToken:
        return [Finding(Verdict.FIX, TOKEN_REJECTED)]
    except (TelegramError, LookupError, TypeError, AttributeError) as error:
        # The library raises the last three over JSON that some other kind of server sent.
        cause = error.message if isinstance(error, TelegramError) else "not a Bot API server"
        advice = "Check the network, any proxy, and TELEGRAM_API_URL"
        return [Finding(Verdict.FIX, f"No answer from {api_url}. {advice}. Cause: {cause}")]
    finally:
        await bot.request.shutdown()
    where = " in the test environment" if settings.telegram_test_environment else ""
    return [
        Finding(Verdict.OK, f"The token is accepted, for @{bot.username}{where}."),
        _check_webhook(webhook, settings.pinnacolo_webhook_url),
        *_check_routes(bot.bot),
    ]


def _check_routes(bot: User) -> Iterator[Finding]:
    """The ways to challenge that only BotFather can switch on."""
    if not bot.supports_inline_queries:
        yield Finding(
            Verdict.NOTE,
            "Inline mode is off, so challenges have no “In a chat” button. To get it, send "
            "/setinline and /setinlinefeedback (100%) to @BotFather, then restart the bot.",
        )
    if not bot.can_join_groups:
        yield Finding(
            Verdict.NOTE,
            "Groups are off, so challenges have no “In a group” button. To get it, send "
            "/setjoingroups to @BotFather, then restart the bot.",
        )


def _check_webhook(webhook: WebhookInfo, wanted: str | None) -> Finding:
    # Only the host, since a webhook's path is often a secret.
    host = urlsplit(webhook.url).hostname
    waiting = f"Updates not yet fetched: {webhook.pending_update_count}."
    if wanted is None and webhook.url:
        return Finding(
            Verdict.FIX,
            f"A webhook to {host} blocks polling. Stop the program that set it, then start "
            "`pinnacolo run` again, which removes it.",
        )
    if wanted is None:
        return Finding(Verdict.OK, f"No webhook is set. {waiting}")
    if webhook.url != wanted:
        return Finding(Verdict.NOTE, f"The webhook is not ours until the next start. {waiting}")
    if webhook.pending_update_count and webhook.last_error_message:
        return Finding(
            Verdict.FIX,
            f"Telegram cannot post to {host}: {webhook.last_error_message}. {waiting} "
            "Check that the bot runs, and that the proxy passes the path on to PORT.",
        )
    return Finding(Verdict.OK, f"The webhook is set, to {host}. {waiting}")
