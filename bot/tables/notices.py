"""The things that a chat can be shown.

Notices wait in the database, across upgrades too: never rename a class or a field.
"""

from dataclasses import asdict, dataclass
from typing import Literal, get_args

from bot.storage import outbox
from bot.storage.database import Transaction

Why = Literal["move", "tap", "resume", "alert"]


@dataclass(frozen=True, slots=True)
class Line:
    """A message from the catalogue that needs no arguments."""

    key: str


@dataclass(frozen=True, slots=True)
class Page:
    """A screen that a command or a menu button opens."""

    name: str


@dataclass(frozen=True, slots=True)
class Table:
    """A player's table needs drawing.

    After a `move` it is edited, unless the turn has come and it is buried. After a `tap` it is
    always edited. To `resume` or to `alert`, it is sent anew.
    """

    match_id: str
    why: Why


@dataclass(frozen=True, slots=True)
class OldTable:
    """A table message to take away, unless it turns out to be the live one."""

    match_id: str
    message_id: int


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    match_id: str
    deal: int


@dataclass(frozen=True, slots=True)
class Result:
    match_id: str


@dataclass(frozen=True, slots=True)
class ResignQuestion:
    match_id: str


@dataclass(frozen=True, slots=True)
class RecordFile:
    match_id: str


@dataclass(frozen=True, slots=True)
class InvitationCard:
    """An invitation as it stands, for its host or for a guest."""

    code: str


Notice = (
    Line
    | Page
    | Table
    | OldTable
    | ScoreSheet
    | Result
    | ResignQuestion
    | RecordFile
    | InvitationCard
)
_KINDS: dict[str, type[Notice]] = {kind.__name__: kind for kind in get_args(Notice)}


async def post(
    tx: Transaction,
    chat_id: int,
    notice: Notice,
    *,
    replacing: int | None = None,
    alert: bool = False,
) -> None:
    """Queue a notice, as a new message or `replacing` the text of an old one."""
    kind = type(notice).__name__
    await outbox.add(tx, chat_id, kind, asdict(notice), message_id=replacing, alert=alert)


def notice_of(delivery: outbox.Delivery) -> Notice:
    return _KINDS[delivery.kind](**delivery.subject)
