"""Who sits where, and what each seat is waiting for."""

from typing import Any, Literal, NamedTuple, TypedDict, Unpack

from sqlalchemy import Executable, bindparam, select

from bot.model.changes import ThoughtWanted
from bot.model.preferences import Preferences
from bot.storage.database import Transaction
from bot.storage.matches import Progress
from bot.storage.schema import matches, players, seats
from bot.storage.uptime import SEEN_AT
from engine.cards import SEATS, Seat

Claim = Literal["warning", "warned", "open"] | None


class SeatRow(NamedTuple):
    """A player's seat in a match."""

    preferences: Preferences
    progress: Progress
    name: str
    match_id: str
    seat: Seat
    player_id: int
    remark: str | None
    """What the opponent has said to them since they last moved."""
    active_at: float | None
    alert_at: float | None
    """When to tell them, if they have stayed silent, that it is their turn."""
    awaited_since: float | None
    """Since when the opponent has been waiting for them."""
    remind_at: float | None
    nudged_at: float | None
    """When they last nudged the opponent."""
    thinking: int | None
    """The version of their view for which a move is wanted: the computer's own, or a hint."""
    hint: str | None
    claim: Claim
    """How near the opponent is to claiming the match. A `warning` has yet to be delivered."""
    claim_at: float | None
    """When `claim` takes its next step. An open one is refused until then."""


class Changes(TypedDict, total=False):
    remark: str | None
    active_at: float | None
    alert_at: float | None
    awaited_since: float | None
    remind_at: float | None
    nudged_at: float | None
    hint: str | None
    claim: Claim
    claim_at: float | None
    finished: bool


_ROWS = (
    select(players.c.preferences, matches.c.moves, matches.c.finished_at, players.c.name)
    .add_columns(*(seats.c[name] for name in SeatRow._fields if name in seats.c))
    .join_from(seats, players)
    .join_from(seats, matches)
)
_OF_MATCH = _ROWS.where(seats.c.match_id == bindparam("match")).order_by(seats.c.seat)
_now = bindparam("now", type_=seats.c.alert_at.type)
_DUE = _ROWS.where((seats.c.alert_at <= _now) | (seats.c.remind_at <= _now)).limit(100)
_CLAIMS_DUE = _ROWS.where(seats.c.claim_at <= SEEN_AT.scalar_subquery()).limit(100)
_AT_RISK = _ROWS.where(seats.c.claim.is_not(None))
_THINKING = _ROWS.where(seats.c.thinking >= 0).limit(100)
_UPDATE = seats.update().where(
    seats.c.match_id == bindparam("match"),
    seats.c.seat == bindparam("number"),
    # A thought under way must not write back into a seat whose player has just been erased.
    seats.c.player_id == bindparam("player"),
)


async def add(tx: Transaction, match_id: str, player_ids: tuple[int, int]) -> None:
    rows = [{"match_id": match_id, "seat": seat, "player_id": player_ids[seat]} for seat in SEATS]
    await tx.execute(seats.insert(), rows)


async def of_match(tx: Transaction, match_id: str) -> list[SeatRow]:
    """Both rows in seat order, or none if there is no such match. A writer gets its lock."""
    await tx.lock(matches.c.id, match_id)
    return await _rows(tx, _OF_MATCH, match=match_id)


async def due(tx: Transaction) -> list[SeatRow]:
    """Seats whose alert or reminder has fallen due."""
    query = _DUE.with_for_update(of=seats, skip_locked=True) if tx.locks else _DUE
    return await _rows(tx, query, now=tx.now)


async def claims_due(tx: Transaction) -> list[SeatRow]:
    """By the record of uptime and not by the clock, which may have run while the bot was away."""
    query = _CLAIMS_DUE.with_for_update(of=seats, skip_locked=True) if tx.locks else _CLAIMS_DUE
    return await _rows(tx, query)


async def at_risk(tx: Transaction, player_id: int | None = None) -> list[SeatRow]:
    """Seats with a claim on its way or open: everybody's, or one player's."""
    own = [] if player_id is None else [seats.c.player_id == player_id]
    return await _rows(tx, _AT_RISK.where(*own))


async def postpone_claims(tx: Transaction, seconds: float) -> None:
    pending = seats.update().where(seats.c.claim_at.is_not(None))
    await tx.execute(pending.values(claim_at=seats.c.claim_at + seconds))


async def thinking(tx: Transaction) -> list[SeatRow]:
    return await _rows(tx, _THINKING)


async def think_about(tx: Transaction, row: SeatRow, version: int) -> None:
    await tx.execute(_UPDATE, _key(row) | {"thinking": version})
    await tx.record(ThoughtWanted(row.match_id))


async def stop_thinking(tx: Transaction, row: SeatRow) -> None:
    """Unless a newer question has come meanwhile."""
    same = _UPDATE.where(seats.c.thinking == row.thinking)
    await tx.execute(same, _key(row) | {"thinking": None})


async def change(tx: Transaction, row: SeatRow, **changes: Unpack[Changes]) -> None:
    await tx.execute(_UPDATE, {**_key(row), **changes})


def _key(row: SeatRow) -> dict[str, object]:
    return {"match": row.match_id, "number": row.seat, "player": row.player_id}


async def _rows(tx: Transaction, query: Executable, **values: Any) -> list[SeatRow]:
    return [
        SeatRow(Preferences(**preferences), Progress(moves, finished_at is not None), *rest)
        for preferences, moves, finished_at, *rest in (await tx.execute(query, values)).all()
    ]
