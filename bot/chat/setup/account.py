"""The bot's account: whether the token is good and free, and what it would need BotFather for."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal, NamedTuple

from telegram import InputProfilePhotoStatic
from telegram.error import Conflict, TelegramError

from bot.chat.api.errors import Remedy, remedy_for
from bot.chat.api.transport import Client, client
from bot.chat.inbound.updates import UPDATE_KINDS
from bot.config import Settings
from bot.pictures import draw_emblem

# A bot that is running loses its poll to ours, and within this time takes it back.
_LISTEN_SECONDS = 2


class AccountError(Exception):
    def __init__(self, reason: Literal["rejected", "in-use", "no-answer"], cause: str = "") -> None:
        self.reason, self.cause = reason, cause


class Account(NamedTuple):
    username: str
    inline: bool
    pictured: bool
    has_run: bool
    """Whether it has a menu of commands, which a bot gets at its first start."""
    webhook: str


@asynccontextmanager
async def calling(settings: Settings) -> AsyncIterator[Client]:
    """Whatever goes wrong inside is raised as an AccountError."""
    bot = client(settings)
    await bot.request.initialize()
    try:
        yield bot
    except Conflict:
        raise AccountError("in-use") from None
    except TelegramError as error:
        if remedy_for(error) is Remedy.STOP:
            raise AccountError("rejected") from None
        raise AccountError("no-answer", error.message) from None
    finally:
        await bot.request.shutdown()


async def look_up(settings: Settings) -> Account:
    async with calling(settings) as bot:
        try:
            me, webhook = await bot.get_me(), await bot.get_webhook_info()
            has_run = bool(await bot.get_my_commands())
        except (LookupError, TypeError, AttributeError):
            # The library raises these over JSON that some other kind of server sent.
            raise AccountError("no-answer", "not a Bot API server") from None
        try:
            pictured = bool((await bot.get_user_profile_photos(me.id)).total_count)
        except TelegramError:
            pictured = True  # For all we know, it has one that the host chose.
        inline = bool(me.supports_inline_queries)
        return Account(me.username or "", inline, pictured, has_run, webhook.url)


async def check_nobody_polls(settings: Settings) -> None:
    """With no offset, it confirms no update."""
    async with calling(settings) as bot:
        await bot.raw_updates(None, _LISTEN_SECONDS, UPDATE_KINDS)


async def drop_webhook(settings: Settings) -> None:
    async with calling(settings) as bot:
        await bot.delete_webhook()


async def turn_inline_on(settings: Settings) -> bool:
    """False on a server from before Bot API 10.5. The feedback keeps inline challenges true."""
    try:
        async with calling(settings) as bot:
            await bot.plain_call(
                "setMySettings", supports_inline_queries=True, inline_feedback_share_denominator=1
            )
    except AccountError:
        return False
    return True


async def give_picture(settings: Settings) -> bool:
    try:
        async with calling(settings) as bot:
            return await bot.set_my_profile_photo(InputProfilePhotoStatic(draw_emblem()))
    except AccountError:
        return False
