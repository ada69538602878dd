"""Checks on Telegram that change nothing, and so are safe beside a running bot."""

from urllib.parse import urlsplit

from telegram.error import InvalidToken, TelegramError

from bot.chat.transport import client
from bot.findings import Finding, Verdict

TOKEN_REJECTED = "Telegram rejected TELEGRAM_BOT_TOKEN. Get the current token from @BotFather."


async def check_telegram(token: str, api_url: str) -> list[Finding]:
    bot = client(token, api_url)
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
    accepted = Finding(Verdict.OK, f"The token is accepted, for @{bot.username}.")
    if webhook.url:
        # Only the host, since a webhook's path is often a secret.
        blocked = (
            f"A webhook to {urlsplit(webhook.url).hostname} blocks polling. Stop the program that "
            "set it, then start `pinnacolo run` again, which removes it."
        )
        return [accepted, Finding(Verdict.FIX, blocked)]
    waiting = f"No webhook is set. Updates not yet fetched: {webhook.pending_update_count}."
    return [accepted, Finding(Verdict.OK, waiting)]
