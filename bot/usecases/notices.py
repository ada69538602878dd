"""The things that a chat can be shown.

Notices wait in the database, across upgrades too: never rename a class or a field, and give a
new field a default.
"""

from dataclasses import asdict, dataclass
from typing import Literal, Self, get_args

from bot.storage import outbox
from bot.storage.database import Transaction
from bot.storage.players import NOT_PEOPLE
from engine.rules import Choice, Rules, write_rules

Why = Literal["move", "tap", "resume", "alert", "remind", "nudge"]


@dataclass(frozen=True, slots=True)
class Line:
    """A message from the catalogue. `language` is for a chat that has no player."""

    key: str
    language: str | None = None


@dataclass(frozen=True, slots=True)
class Page:
    """A screen that a command or a menu button opens."""

    name: str
    number: int = 0


@dataclass(frozen=True, slots=True)
class HouseRules:
    rules: dict[str, Choice]

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(write_rules(rules))


@dataclass(frozen=True, slots=True)
class Table:
    """A player's table needs drawing.

    After a `move` it is edited, unless the turn has come and it is buried. After a `tap` it is
    always edited. For any other reason it is sent anew.
    """

    match_id: str
    why: Why


@dataclass(frozen=True, slots=True)
class OldTable:
    """A table message to take away, unless it turns out to be the live one."""

    match_id: str
    message_id: int
    language: str | None = None


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    match_id: str
    deal: int


@dataclass(frozen=True, slots=True)
class ReviewSheet:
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
    side: Literal["", "terms", "opponents"] = ""


@dataclass(frozen=True, slots=True)
class GroupCard:
    code: str


@dataclass(frozen=True, slots=True)
class GroupResult:
    match_id: str


Notice = (
    Line
    | Page
    | Table
    | OldTable
    | ScoreSheet
    | ReviewSheet
    | Result
    | ResignQuestion
    | RecordFile
    | InvitationCard
    | HouseRules
    | GroupCard
    | GroupResult
)
KINDS: dict[str, type[Notice]] = {kind.__name__: kind for kind in get_args(Notice)}


async def post(
    tx: Transaction,
    chat_id: int,
    notice: Notice,
    *,
    replacing: int | None = None,
    alert: bool = False,
) -> None:
    """Queue a notice, as a new message or `replacing` the text of an old one."""
    if chat_id in NOT_PEOPLE:
        return
    kind = type(notice).__name__
    await outbox.add(tx, chat_id, kind, asdict(notice), message_id=replacing, alert=alert)


def notice_of(delivery: outbox.Delivery) -> Notice:
    return KINDS[delivery.kind](**delivery.subject)
