"""What a chat has yet to be shown.

Notices wait in the outbox, across upgrades too: give a new field a default, and rename or drop
nothing without a migration that rewrites them.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, dataclass_transform

from telegram import User

from bot.chat.screens.app import App
from bot.chat.screens.screen import Screen
from bot.chat.screens.words import Words, words_for
from bot.model.built_in import BUILT_IN
from bot.model.circles import Venue
from bot.model.people import Player
from bot.storage.chat import chats, outbox
from bot.storage.chat.chats import Chat
from bot.storage.core.database import Transaction
from bot.usecases.people import queries as people

KINDS: dict[str, type["Queued"]] = {}
_UNSENT_MESSAGES = 300
_ALIKE_IN_A_GROUP = 3


class NoPlayerError(Exception):
    """A screen needs a player, and its chat has none."""


@dataclass(frozen=True, slots=True)
class Reader:
    """Whom a screen is drawn for. A group has no `known` player, nor has someone just erased."""

    tx: Transaction
    chat: Chat
    known: Player | None
    bot: User
    app_url: str | None

    @property
    def player(self) -> Player:
        if self.known is None:
            raise NoPlayerError
        return self.known

    @property
    def app(self) -> App | None:
        main_of = self.bot.username if self.bot.has_main_web_app else None
        return App(self.app_url, main_of) if self.app_url else None

    def with_app(
        self, screen: Screen, key: str, name: str = "", id_: object = None, row: int | None = None
    ) -> Screen:
        """Add a button that opens this screen of the app, if there is an app."""
        if self.app is None:
            return screen
        keyboard, button = list(screen.keyboard), self.words.button(key, self.app.at(name, id_))
        keyboard.insert(len(keyboard) if row is None else row, [button])
        fallback = screen.fallback and replace(screen.fallback, keyboard=keyboard)
        return replace(screen, keyboard=keyboard, fallback=fallback)

    @property
    def is_admin(self) -> bool:
        return self.player.id in self.tx.hosting.admins

    @property
    def words(self) -> Words:
        return words_for(self.player.language).in_zone(self.tx.hosting.zone)

    async def met(self, listed: Mapping[int, str] | None = None) -> dict[int, str]:
        """Everybody they have played, and then any others `listed`."""
        return {**await people.opponents(self.tx, self.player.id), **(listed or {})}

    def words_or(self, language: str | None) -> Words:
        return self.words if self.known else words_for(language).in_zone(self.tx.hosting.zone)


@dataclass_transform(frozen_default=True)
class Queued:
    """Makes each subclass a frozen dataclass, stored under its `kind`, which never changes."""

    KIND: ClassVar[str]

    def __init_subclass__(cls, kind: str = "") -> None:
        assert kind not in KINDS, f"two notices have the kind {kind}"
        dataclass(frozen=True)(cls)
        if kind:
            cls.KIND, KINDS[kind] = kind, cls


class Notice(Queued, ABC):
    """One message, drawn from the state of things at the moment of sending."""

    @abstractmethod
    async def draw(self, reader: Reader) -> Screen | None:
        """None, or a refusal, drops it."""

    async def settle(self, tx: Transaction) -> None:
        """Called as it leaves the outbox, whether it was shown or not."""
        return


class Line(Notice, kind="Line"):
    """A message from the catalogue. `language` is for a chat that has no player.

    `quoted` is something that was typed, for a message that shows it.
    """

    key: str
    language: str | None = None
    quoted: str = ""

    async def draw(self, reader: Reader) -> Screen:
        words = reader.words_or(self.language)
        return Screen(words.html(self.key, bot=reader.tx.hosting.bot_username, quoted=self.quoted))


async def post(
    tx: Transaction, chat_id: int, notice: Queued, replacing: int | None = None, alert: bool = False
) -> None:
    """Queue a notice, as a new message or `replacing` the text of an old one."""
    if chat_id not in BUILT_IN:
        await outbox.add(tx, chat_id, notice.KIND, vars(notice), message_id=replacing, alert=alert)


async def post_once(tx: Transaction, chat_id: int, notice: Queued) -> None:
    """Unless the same one is still waiting."""
    if vars(notice) not in (await outbox.of_kind(tx, chat_id, notice.KIND)).values():
        await post(tx, chat_id, notice)


async def post_in(
    tx: Transaction, venue: Venue, notice: Queued, replacing: int | None = None
) -> None:
    """Queue a notice for a group, in the topic or among the comments where it belongs."""
    await chats.add(tx, venue.group_id)
    # One member who repeats a command must not fill the queue that all of them share.
    if isinstance(notice, Notice) and not replacing:
        waiting = await outbox.of_kind(tx, venue.group_id, notice.KIND)
        if sum(_says_the_same(notice, fields) for fields in waiting.values()) >= _ALIKE_IN_A_GROUP:
            return
    where = {"topic_id": venue.topic_id, "reply_to": venue.reply_to, "message_id": replacing}
    await outbox.add(tx, venue.group_id, notice.KIND, vars(notice), alert=False, **where)


def _says_the_same(notice: Notice, fields: object) -> bool:
    return isinstance(fields, dict) and fields | {"quoted": ""} == vars(notice) | {"quoted": ""}


async def tell(tx: Transaction, chat_id: int, language: str | None, key: str) -> None:
    """Send a line to someone whom the bot may never have met."""
    await chats.add(tx, chat_id)
    if not await is_swamped(tx, chat_id):
        await post(tx, chat_id, Line(key, language))


async def is_swamped(tx: Transaction, chat_id: int) -> bool:
    """Whether a chat asks for messages so much faster than it can get them that we stop."""
    return await outbox.count(tx, chat_id) >= _UNSENT_MESSAGES
