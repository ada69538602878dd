"""What it takes to find a guest: the contact picker, and checking a username."""

from bot.chat.presenters.notices import Notice, Queued, Reader, post
from bot.chat.screens.invitations import host
from bot.chat.screens.screen import Screen
from bot.storage.chat import chats
from bot.storage.core.database import Transaction


class PickerClosed(Notice, kind="PickerClosed"):
    """Only a new message can take the picker's keyboard away."""

    chosen: bool
    language: str | None

    async def draw(self, reader: Reader) -> Screen:
        return host.picker_closed(reader.words_or(self.language), chosen=self.chosen)


class UsernameCheck(Queued, kind="UsernameCheck"):
    """Ask Telegram whether this person still holds the username that the bot last saw."""


async def close_picker(
    tx: Transaction, chat_id: int, language: str | None, *, chosen: bool = False
) -> None:
    await chats.change(tx, chat_id, picker=None)
    await post(tx, chat_id, PickerClosed(chosen, language))
