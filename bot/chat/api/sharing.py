"""Telegram's share sheet and contact picker, made ready for the app to open."""

import asyncio
import logging
from typing import Any
from zlib import crc32

from telegram import KeyboardButton, KeyboardButtonRequestUsers
from telegram.error import TelegramError

from bot.chat.api.answers import article
from bot.chat.api.transport import Client
from bot.chat.screens.invitations.guest import inline_offer
from bot.chat.screens.invitations.offers import Offer
from bot.chat.screens.words import words_for
from bot.model.people import Player
from bot.model.terms import Terms

# Android opens either only within ten seconds of a touch.
_PATIENCE_SECONDS = 5

log = logging.getLogger(__name__)


def request_id(code: str) -> int:
    """It comes back with the chosen contact, and says which invitation they are for."""
    return -1 - crc32(code.encode()) % 2**31


class Sharing:
    def __init__(self, bot: Client) -> None:
        self._bot = bot

    async def message(self, host: Player, code: str, terms: Terms) -> str | None:
        offer = Offer(code, terms, self._bot.username, host.name)
        result = article(inline_offer(words_for(host.language), offer))
        return await self._save(
            "savePreparedInlineMessage", host, result=result, allow_user_chats=True
        )

    async def picker(self, host: Player, code: str) -> str | None:
        request = KeyboardButtonRequestUsers(request_id(code), user_is_bot=False, request_name=True)
        button = KeyboardButton(
            words_for(host.language).plain("button-pick-contact"), request_users=request
        )
        return await self._save("savePreparedKeyboardButton", host, button=button)

    async def _save(self, method: str, host: Player, **arguments: Any) -> str | None:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                saved = await self._bot.plain_call(method, user_id=host.id, **arguments)
        except (TelegramError, TimeoutError) as error:
            log.info("The app offers a plain link, as %s failed: %r", method, error)
            return None
        return str(saved["id"])
