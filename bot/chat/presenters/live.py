"""Live messages: each is a chat's one view of a subject, and is redrawn when that changes."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import ClassVar, NamedTuple

from bot.chat.presenters.notices import Queued, Reader, post, post_in, post_once
from bot.chat.screens.screen import Screen
from bot.model.circles import Venue
from bot.storage.chat import live_messages, outbox
from bot.storage.chat.live_messages import LiveMessage, Shown
from bot.storage.core.database import Transaction


class Drawing(NamedTuple):
    """What a live message should now be. With no `screen`, it is taken away."""

    screen: Screen | None
    anew: bool | None = None
    """Send it below, and take the older one away. By default, for any reason but "redraw"."""
    alert: bool = False
    needed: bool = False
    """Whether to send another, should an edit find it deleted."""
    final: bool = False
    """Whether it will never change again."""
    language: str | None = None
    """For the stub of an older message, in a chat that has no player."""
    on_shown: Callable[[Transaction], Awaitable[object]] | None = None


class Live(Queued, ABC):
    """Has a field `why`. Those queued for one subject merge, and are drawn once for all reasons."""

    STUB: ClassVar[str] = "message-moved"
    """What is left of an older message that cannot be deleted."""

    @property
    def subject(self) -> str:
        """The random id of a row, or a name that no row has. By default, the first field."""
        return str(next(iter(vars(self).values())))

    @abstractmethod
    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        """None, or a refusal, leaves the chat as it is."""


class OldMessage(Queued, kind="OldMessage"):
    """A message to take away, unless it turns out to be a live one."""

    message_id: int
    language: str | None = None
    stub: str = "table-moved"


async def register(tx: Transaction, chat_id: int, notice: Live, panel: str | None = None) -> None:
    await live_messages.add(tx, chat_id, notice.KIND, notice.subject, panel=panel)


async def show(tx: Transaction, chat_id: int, notice: Live, panel: str | None = None) -> None:
    await register(tx, chat_id, notice, panel)
    await post(tx, chat_id, notice)


async def show_in(tx: Transaction, venue: Venue, notice: Live, panel: str | None = None) -> None:
    await post_in(tx, venue, notice)
    await register(tx, venue.group_id, notice, panel)


async def redraw(tx: Transaction, chat_id: int, notice: Live) -> None:
    """Does nothing if the chat does not show it."""
    if await live_messages.find(tx, chat_id, notice.subject):
        await post(tx, chat_id, notice)


async def redraw_once(tx: Transaction, chat_id: int, notice: Live) -> None:
    """For what goes on changing, and would pile up for a group that the bot cannot reach."""
    if await live_messages.find(tx, chat_id, notice.subject):
        await post_once(tx, chat_id, notice)


async def redraw_everywhere(tx: Transaction, notice: Live) -> list[int]:
    """Returns the chats that show it."""
    chat_ids = await live_messages.chats_showing(tx, notice.subject)
    for chat_id in chat_ids:
        await post(tx, chat_id, notice)
    return chat_ids


async def note_shown(
    tx: Transaction,
    chat_id: int,
    notice: Live,
    before: Shown | None,
    shown: Shown,
    language: str | None,
) -> None:
    """Note what the live message now is and, if it is a new one, take the old one away."""
    old = before
    if before is None or before.message_id != shown.message_id:
        # Read again, as a tap may have made another one live while this was on its way.
        old = await live_messages.lock(tx, chat_id, notice.subject)
    if not await live_messages.change(tx, chat_id, notice.subject, **shown._asdict()):
        await post(tx, chat_id, OldMessage(shown.message_id, language, notice.STUB))
    elif old and old.message_id != shown.message_id:
        await post(tx, chat_id, OldMessage(old.message_id, language, notice.STUB))


async def adopt(tx: Transaction, chat_id: int, notice: Live, message_id: int) -> None:
    """Make a message the live one, in place of any other."""
    before = await live_messages.lock(tx, chat_id, notice.subject)
    await live_messages.add(tx, chat_id, notice.KIND, notice.subject, message_id=message_id)
    if before and before.message_id != message_id:
        await post(tx, chat_id, OldMessage(before.message_id, stub=notice.STUB))


async def adopt_if_newer(
    tx: Transaction, chat_id: int, notice: Live, message_id: int, language: str | None = None
) -> bool:
    """For a tapped message that the bot had lost track of. An older one is taken away."""
    # Under the lock, or a newer one that is being noted just now would be taken away as well.
    shown = await live_messages.lock(tx, chat_id, notice.subject)
    if shown and shown.message_id > message_id:
        await post(tx, chat_id, OldMessage(message_id, language, notice.STUB))
        return False
    await adopt(tx, chat_id, notice, message_id)
    return True


async def take_away(
    tx: Transaction, chat_id: int, kind: type[Live], subject: str, language: str | None = None
) -> None:
    shown = await live_messages.lock(tx, chat_id, subject)
    await live_messages.remove(tx, chat_id, subject)
    if shown:
        await post(tx, chat_id, OldMessage(shown.message_id, language, kind.STUB))


async def release(tx: Transaction, chat_id: int, notice: Live) -> None:
    """Forget a message that will never change again, unless it has been queued once more."""
    await live_messages.lock(tx, chat_id, notice.subject)
    if not await _queued(tx, chat_id, notice):
        await live_messages.remove(tx, chat_id, notice.subject)


async def hold_back(tx: Transaction, chat_id: int, notice: Live) -> None:
    """If the chat has no such message yet, drop those that are queued."""
    message = await live_messages.find(tx, chat_id, notice.subject)
    if message and not message.shown:
        await outbox.remove(tx, await _queued(tx, chat_id, notice))


async def take_away_everywhere(tx: Transaction, notice: Live) -> None:
    """Leave no trace of its subject, even in the queue of a chat that cannot be reached."""
    for chat_id in await live_messages.chats_showing(tx, notice.subject):
        await outbox.remove(tx, await _queued(tx, chat_id, notice))
        await take_away(tx, chat_id, type(notice), notice.subject)


async def _queued(tx: Transaction, chat_id: int, notice: Live) -> list[int]:
    """The deliveries of the same subject, for whatever reason."""
    queued = await outbox.of_kind(tx, chat_id, notice.KIND)
    same = vars(notice) | {"why": None}
    return [
        row
        for row, fields in queued.items()
        if isinstance(fields, dict) and fields | {"why": None} == same
    ]
