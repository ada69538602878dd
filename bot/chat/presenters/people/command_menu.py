"""A chat's own command menu, for a player whose language is not their Telegram's."""

from functools import cache
from zlib import crc32

from bot.chat.presenters.notices import Queued, post
from bot.chat.screens.command_menu import command_menu
from bot.storage.chat import chats
from bot.storage.chat.chats import Chat
from bot.storage.core.database import Transaction


class CommandMenu(Queued, kind="CommandMenu"):
    """With no `language`, the chat goes back to the usual menu."""

    language: str | None


async def update_menu(tx: Transaction, chat: Chat, language: str | None) -> None:
    """Does nothing if the chat has that menu, as this release words it."""
    wanted = _name_of_menu(language) if language else None
    if chat.menu != wanted:
        await chats.change(tx, chat.id, menu=wanted)
        await post(tx, chat.id, CommandMenu(language))


@cache
def _name_of_menu(language: str) -> str:
    return f"{crc32(repr(list(command_menu(language).values())).encode()):x}"
