"""Reviews of finished deals: the queue of those asked for, and the ones that are kept."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, func, select

from bot.model.changes import ThoughtWanted
from bot.storage.core import columns
from bot.storage.core.database import Transaction
from bot.storage.core.errors import DamagedRowError
from bot.storage.core.schema import reviews, seats
from engine.cards import Seat
from engine.moves import parse_move
from engine.players.review import Findings, Verdict
from engine.tricks import TRICKS


class State(StrEnum):
    JUDGING = auto()
    FORECASTING = auto()
    """It was judged by an earlier release, and waits only for its forecast."""
    DONE = auto()


class Asked(NamedTuple):
    match_id: str
    deal: int
    seat: Seat
    player_id: int

    def __str__(self) -> str:
        return f"the review of deal {self.deal} of match {self.match_id}"


class Review(NamedTuple):
    """`judged` counts the decisions done so far; `verdicts` are by decision number."""

    match_id: str
    deal: int
    seat: Seat
    player_id: int
    judged: int
    verdicts: dict[int, Verdict]
    forecast: list[int] | None
    state: State

    @property
    def done(self) -> bool:
        return self.state is State.DONE


_REVIEWS = select(reviews, seats.c.player_id).join(
    seats, (seats.c.match_id == reviews.c.match_id) & (seats.c.seat == reviews.c.seat)
)
_DONE: dict[str, object] = {"state": State.DONE, "asked_at": None}
_waits = reviews.c.asked_at.is_not(None)
_WAITING = (
    _REVIEWS.with_only_columns(*reviews.primary_key, seats.c.player_id)
    .where(_waits)
    .order_by(reviews.c.asked_at)
)


async def ask(tx: Transaction, match_id: str, deal: int, seat: Seat) -> None:
    await _drop(tx, match_id, deal, seat)  # In case there is one that cannot be read.
    key = {"match_id": match_id, "deal": deal, "seat": seat}
    await tx.execute(reviews.insert(), key | {"asked_at": tx.now, "judged": 0, "verdicts": {}})
    await tx.record(ThoughtWanted(match_id))


async def reopen(tx: Transaction, match_id: str, deal: int, seat: Seat) -> None:
    """Queue one that is done, for the forecast that it lacks."""
    values = {"asked_at": tx.now, "state": State.FORECASTING}
    await tx.execute(reviews.update().where(_is(match_id, deal, seat)), values)
    await tx.record(ThoughtWanted(match_id))


async def find(tx: Transaction, match_id: str, deal: int, seat: Seat) -> Review | None:
    """One that cannot be read is as good as none, since it can be made again."""
    row = (await tx.execute(_REVIEWS.where(_is(match_id, deal, seat)))).mappings().first()
    if row is None:
        return None
    asked = Asked(match_id, deal, seat, row["player_id"])
    try:
        return Review(*asked, row["judged"], *read_findings(row), State(row["state"]))
    except DamagedRowError:
        tx.incidents.set_aside(str(asked))
        return None


async def of_player(tx: Transaction, player_id: int, match_ids: list[str]) -> list[Review]:
    """Their finished reviews of these matches."""
    own = seats.c.player_id == player_id, reviews.c.match_id.in_(match_ids), ~_waits
    keys = await tx.execute(_REVIEWS.with_only_columns(*reviews.primary_key).where(*own))
    return [review for key in keys.all() if (review := await find(tx, *key))]


async def waiting(tx: Transaction, match_ids: list[str] | None = None) -> list[Asked]:
    """The oldest first."""
    rows = await (
        tx.execute(_WAITING.where(reviews.c.match_id.in_(match_ids)))
        if match_ids
        else tx.fetch(_WAITING)
    )
    return [Asked(*row) for row in rows]


async def count_waiting(tx: Transaction, player_id: int) -> int:
    theirs = _REVIEWS.where(_waits, seats.c.player_id == player_id)
    return int((await tx.execute(theirs.with_only_columns(func.count()))).scalar_one())


async def advance(tx: Transaction, review: Review, findings: Findings) -> bool:
    """Save one more stage. False if the review has gone, or another process got there first."""
    verdicts = sorted((review.verdicts | findings.verdicts).items())
    values: dict[str, Any] = {
        "judged": max(review.judged, findings.judged),
        "verdicts": {n: v._asdict() | {"better": str(v.better)} for n, v in verdicts},
    }
    if findings.forecast:
        values |= {"forecast": {"margins": findings.forecast}} | _DONE
    this = _is(review.match_id, review.deal, review.seat) & (reviews.c.judged == review.judged)
    return (await tx.execute(reviews.update().where(this, _waits), values)).rowcount == 1


async def stop(tx: Transaction, match_id: str, deal: int, seat: Seat) -> bool:
    """Take it off the queue, keeping it only if it was once done. False if there was none."""
    reopened = reviews.update().where(
        _is(match_id, deal, seat), reviews.c.state == State.FORECASTING
    )
    kept = (await tx.execute(reopened, _DONE)).rowcount == 1
    return kept or await _drop(tx, match_id, deal, seat)


async def _drop(tx: Transaction, match_id: str, deal: int, seat: Seat) -> bool:
    """False if there was none."""
    return (await tx.execute(reviews.delete().where(_is(match_id, deal, seat)))).rowcount == 1


def _is(match_id: str, deal: int, seat: Seat) -> ColumnElement[bool]:
    return (reviews.c.match_id == match_id) & (reviews.c.deal == deal) & (reviews.c.seat == seat)


def read_findings(row: Mapping[Any, Any]) -> tuple[dict[int, Verdict], list[int] | None]:
    """Raises DamagedRowError."""
    columns.check(reviews, row)
    columns.one_of("state", row["state"], State)
    if (row["state"] == State.DONE) != (row["asked_at"] is None):
        raise columns.unreadable("state")
    forecast = (row["forecast"] or {}).get("margins")
    whole = isinstance(forecast, list) and list(map(type, forecast)) == [int] * (TRICKS + 1)
    if not (whole or row["forecast"] is None):
        raise columns.unreadable("forecast")
    try:
        verdicts = {
            int(number): Verdict(**verdict | {"better": parse_move(verdict["better"])})
            for number, verdict in row["verdicts"].items()
        }
    except (ValueError, TypeError, LookupError, AttributeError):
        raise columns.unreadable("verdicts") from None
    return verdicts, forecast
