"""What a chat has yet to be shown.

Notices wait in the outbox, across upgrades too: never rename a class or a field, and give a new
field a default.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import dataclass_transform

from bot.screens.screen import Screen
from bot.screens.words import Words, words_for
from bot.storage import chats, outbox
from bot.storage.database import Transaction
from bot.storage.players import NOT_PEOPLE, Player

KINDS: dict[str, type["Queued"]] = {}
_UNSENT_MESSAGES = 300


class NoPlayerError(Exception):
    """A screen needs a player, and its chat has none."""


@dataclass(frozen=True, slots=True)
class Reader:
    """Whom a screen is drawn for. A group has no `known` player, nor has someone just erased."""

    tx: Transaction
    known: Player | None
    bot_username: str

    @property
    def player(self) -> Player:
        if self.known is None:
            raise NoPlayerError
        return self.known

    @property
    def words(self) -> Words:
        return words_for(self.player.language)

    def words_or(self, language: str | None) -> Words:
        return self.words if self.known else words_for(language)


@dataclass_transform(frozen_default=True)
class Queued:
    """Makes each subclass a frozen dataclass, stored under its own name."""

    def __init_subclass__(cls) -> None:
        KINDS[cls.__name__] = dataclass(frozen=True)(cls)

    @property
    def reports(self) -> bool:
        """Whether drawing it needs `storage.reports`."""
        return False


class Notice(Queued, ABC):
    """One message, drawn from the state of things at the moment of sending."""

    @abstractmethod
    async def draw(self, reader: Reader) -> Screen | None:
        """None, or a refusal, drops it."""


class Line(Notice):
    """A message from the catalogue. `language` is for a chat that has no player."""

    key: str
    language: str | None = None

    async def draw(self, reader: Reader) -> Screen:
        return Screen(reader.words_or(self.language).html(self.key, bot=reader.bot_username))


async def post(
    tx: Transaction, chat_id: int, notice: Queued, replacing: int | None = None, alert: bool = False
) -> None:
    """Queue a notice, as a new message or `replacing` the text of an old one."""
    if chat_id not in NOT_PEOPLE:
        kind = type(notice).__name__
        await outbox.add(tx, chat_id, kind, vars(notice), message_id=replacing, alert=alert)


async def tell(tx: Transaction, chat_id: int, language: str | None, key: str) -> None:
    """Send a line to a chat that may have no player: a group, or someone never met."""
    await chats.add(tx, chat_id)
    if not await is_swamped(tx, chat_id):
        await post(tx, chat_id, Line(key, language))


async def is_swamped(tx: Transaction, chat_id: int) -> bool:
    """Whether a chat asks for messages so much faster than it can get them that we stop."""
    return await outbox.count(tx, chat_id) >= _UNSENT_MESSAGES
