"""Each pair's meeting."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, bindparam, select

from bot.model.meetings.meeting import CALLED, Meeting, State
from bot.storage.core import columns
from bot.storage.core.database import Transaction
from bot.storage.core.schema import meetings

_c = meetings.c
_IDS = select(_c.id)
_now = bindparam("now", type_=_c.due_at.type)
_TO_CALL = _IDS.where(_c.due_at <= _now, _c.state == State.AGREED)
_TO_CLOSE = _IDS.where(_c.due_at <= _now)
_CLOSED_EARLY = _IDS.where(
    _c.at > _now,
    columns.among(_c.state, (*CALLED, State.LAPSED, State.MISSED)),
    ~_c.at_once,
    ~(_c.first_came & _c.second_came),
)


async def find(tx: Transaction, meeting_id: str) -> Meeting | None:
    return next(iter(await _where(tx, _c.id == meeting_id)), None)


async def between(tx: Transaction, pair: tuple[int, int]) -> Meeting | None:
    """A writer gets its lock."""
    if tx.locks:
        await tx.execute(_IDS.where(_of_pair(pair)).with_for_update())
    return next(iter(await _where(tx, _of_pair(pair))), None)


async def of_match(tx: Transaction, match_id: str) -> list[Meeting]:
    return await _where(tx, _c.match_id == match_id)


async def open_for(tx: Transaction, player_id: int) -> list[Meeting]:
    """The soonest first."""
    return await _where(tx, _of_player(player_id) & _c.due_at.is_not(None))


async def save(tx: Transaction, meeting: Meeting) -> None:
    values = meeting._asdict()
    await tx.insert_new(meetings, values)
    await tx.execute(meetings.update().where(_of_pair(meeting.player_ids)), values)


async def remove(tx: Transaction, meeting_id: str) -> None:
    await tx.execute(meetings.delete().where(_c.id == meeting_id))


async def remove_player(tx: Transaction, player_id: int) -> None:
    await tx.execute(meetings.delete().where(_of_player(player_id)))


async def to_call(tx: Transaction, now: float) -> list[str]:
    return await tx.keys(_TO_CALL, now=now)


async def to_close(tx: Transaction, now: float) -> list[str]:
    return await tx.keys(_TO_CLOSE, now=now)


async def closed_early(tx: Transaction, now: float) -> list[str]:
    """Those that a clock has called or closed, though their time has yet to come."""
    return await tx.keys(_CLOSED_EARLY, now=now)


def read(row: Mapping[Any, Any]) -> Meeting:
    """Raises DamagedRowError."""
    columns.check(meetings, row)
    columns.one_of("state", row["state"], State)
    return Meeting(**{**row, "state": State(row["state"])})


def _of_pair(pair: tuple[int, int]) -> ColumnElement[bool]:
    return (_c.first_id == min(pair)) & (_c.second_id == max(pair))


def _of_player(player_id: int) -> ColumnElement[bool]:
    return (_c.first_id == player_id) | (_c.second_id == player_id)


async def _where(tx: Transaction, condition: ColumnElement[bool]) -> list[Meeting]:
    rows = await tx.execute(select(meetings).where(condition).order_by(_c.at))
    return tx.readable(rows, read, lambda row: f"meeting {row['id']}")
