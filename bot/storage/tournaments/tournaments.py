"""Tournaments, with their entrants, pairings, latecomers and rulings."""

import secrets
from collections.abc import Collection, Iterable
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, func, select, true, union_all

from bot.model.circles import Venue
from bot.model.match_kinds import Kind
from bot.model.matches import RoundClock
from bot.model.terms import Terms
from bot.model.tournaments.tournament import (
    EVENING_MINUTES,
    UNFINISHED,
    Entrant,
    Pairing,
    RuledAct,
    State,
    Tournament,
    overtime_seconds,
)
from bot.storage.core import columns
from bot.storage.core.database import Transaction
from bot.storage.core.errors import DamagedRowError
from bot.storage.core.schema import entrants, latecomers, matches, pairings, rulings, tournaments
from bot.storage.tournaments.reading import PARTS, read

_t, _e, _p = tournaments.c, entrants.c, pairings.c
_TOURNAMENT = select(tournaments).where(_t.id == bindparam("id"))
_CLOCK = select(_t.round_minutes, _t.deadline, _t.overtime).where(_t.id == bindparam("id"))
_UNFINISHED = select(_t.id).where(columns.among(_t.state, UNFINISHED))
_ENDED = select(_t.id).where(_t.ended_at.is_not(None), _t.round > 0)
_REACHED = (_t.deadline <= bindparam("clock")) | (_t.warn_at <= bindparam("clock"))
_SCHEDULED = (_t.state == State.OPEN) & _t.starts_at.is_not(None)
_TO_CALL = select(_t.id).where(_SCHEDULED, _REACHED, _t.starts_at >= bindparam("since"))
_MISSED = select(_t.id).where(_SCHEDULED, _t.starts_at < bindparam("since"))
_DUE = union_all(
    _UNFINISHED.where(_REACHED, ~_SCHEDULED),
    _UNFINISHED.join(pairings, (_p.tournament_id == _t.id) & (_p.round == _t.round))
    .outerjoin(matches, matches.c.id == _p.match_id)
    .where(_p.outcome.is_(None), matches.c.id.is_(None) | matches.c.finished_at.is_not(None))
    .where(matches.c.set_aside_at.is_(None)),
)


async def add(tx: Transaction, venue: Venue, terms: Terms, **values: Any) -> str:
    tournament_id = secrets.token_urlsafe(9)
    row = {"id": tournament_id, "state": State.OPEN, "created_at": tx.now, "round": 0}
    await tx.execute(tournaments.insert(), row | venue._asdict() | columns.of_terms(terms) | values)
    return tournament_id


async def find(tx: Transaction, tournament_id: str) -> Tournament | None:
    """A writer gets its lock. One that cannot be read is passed over."""
    await tx.lock(_t.id, tournament_id)
    return await without_lock(tx, tournament_id)


async def without_lock(tx: Transaction, tournament_id: str) -> Tournament | None:
    """To show, by a writer that holds a match's lock: a timer takes the two in the other order."""
    found, *parts = [await tx.named(query, id=tournament_id) for query in (_TOURNAMENT, *PARTS)]
    try:
        return read(found[0], parts) if found else None
    except DamagedRowError:
        tx.incidents.set_aside(f"tournament {tournament_id}")
        return None


async def in_group(tx: Transaction, group_id: int) -> list[Tournament]:
    """The unfinished ones, as in all these lists."""
    return await _where(tx, _t.group_id == group_id)


async def last_finished(tx: Transaction, group_id: int) -> Tournament | None:
    return await _last(tx, select(_t.id).where(_t.group_id == group_id, _t.state == State.FINISHED))


async def has_announced_evening(tx: Transaction, group_id: int, since: float) -> bool:
    lately = _t.group_id == group_id, _t.created_at > since, _t.round_minutes.in_(EVENING_MINUTES)
    return (await tx.execute(select(_t.id).where(*lately).limit(1))).first() is not None


async def last_played(tx: Transaction, player_id: int) -> Tournament | None:
    """Finished, or called off after its start."""
    return await _last(tx, _ENDED.join(entrants).where(_e.player_id == player_id))


async def last_held(tx: Transaction, group_ids: Collection[int]) -> Tournament | None:
    """The same, in any of these groups."""
    return await _last(tx, _ENDED.where(_t.group_id.in_(group_ids)))


async def of_person(tx: Transaction, person_id: int) -> list[Tournament]:
    """Those that they have joined, have asked to join, or organise."""
    joined = select(_e.tournament_id).where(_e.player_id == person_id)
    asked = select(latecomers.c.tournament_id).where(latecomers.c.player_id == person_id)
    return await _where(tx, _t.id.in_(joined) | _t.id.in_(asked) | (_t.organiser_id == person_id))


async def unfinished(tx: Transaction) -> list[Tournament]:
    return await _where(tx, true())


async def due(tx: Transaction, clock: float) -> list[str]:
    """Those with a match that has ended, or a warning or a deadline reached by `clock`."""
    return await tx.keys(_DUE, clock=clock)


async def to_call(tx: Transaction, clock: float, since: float) -> list[str]:
    """Those whose check-in or start is due, unless their start time was before `since`."""
    return await tx.keys(_TO_CALL, clock=clock, since=since)


async def missed(tx: Transaction, since: float) -> list[str]:
    """Those that have not started, though their start time was before `since`."""
    return await tx.keys(_MISSED, since=since)


async def evening_clock(tx: Transaction, tournament_id: str) -> RoundClock | None:
    """None for a league. A table asks at every move, so this reads one row."""
    match await tx.fetch(_CLOCK, id=tournament_id):
        case [(minutes, deadline, overtime)] if minutes in EVENING_MINUTES:
            if columns.is_time(deadline):
                extra = overtime_seconds(minutes) if overtime else 0
                return RoundClock(deadline + extra, bool(overtime), tx.now)
    return None


async def round_dealt_at(tx: Transaction, tournament: Tournament) -> float | None:
    """None if its present round has no match."""
    ids = [each.match_id for each in tournament.of_round(tournament.round) if each.match_id]
    first = select(func.min(matches.c.started_at)).where(matches.c.id.in_(ids))
    at = (await tx.execute(first)).scalar()
    return at if columns.is_time(at) else None


async def change(tx: Transaction, tournament_id: str, **values: Any) -> None:
    await tx.execute(tournaments.update().where(_t.id == tournament_id), values)


async def set_terms(tx: Transaction, tournament_id: str, terms: Terms) -> None:
    await change(tx, tournament_id, **columns.of_terms(terms))


async def set_entrants(tx: Transaction, tournament_id: str, entered: Iterable[Entrant]) -> None:
    await tx.execute(entrants.delete().where(_e.tournament_id == tournament_id))
    key = {"tournament_id": tournament_id}
    rows = [
        key
        | {"number": n, "player_id": e.player_id, "withdrawn": e.withdrawn, "present": e.present}
        for n, e in enumerate(entered)
    ]
    if rows:
        await tx.execute(entrants.insert(), rows)


async def change_entrant(tx: Transaction, tournament_id: str, number: int, **flags: bool) -> None:
    entrant = entrants.update().where(_e.tournament_id == tournament_id, _e.number == number)
    await tx.execute(entrant, flags)


async def add_latecomer(tx: Transaction, tournament_id: str, player_id: int) -> None:
    await tx.execute(latecomers.insert(), {"tournament_id": tournament_id, "player_id": player_id})


async def remove_latecomers(tx: Transaction, tournament_id: str, only: int | None = None) -> None:
    waiting = latecomers.delete().where(latecomers.c.tournament_id == tournament_id)
    await tx.execute(waiting if only is None else waiting.where(latecomers.c.player_id == only))


async def add_ruling(
    tx: Transaction, tournament: Tournament, act: RuledAct, by_id: int, player_id: int | None = None
) -> None:
    last = select(func.max(rulings.c.number)).where(rulings.c.tournament_id == tournament.id)
    row = {"tournament_id": tournament.id, "number": ((await tx.execute(last)).scalar() or 0) + 1}
    ruling = {"round": tournament.round, "act": act, "by_id": by_id, "player_id": player_id}
    await tx.execute(rulings.insert(), row | ruling)


async def save_pairing(tx: Transaction, tournament_id: str, pairing: Pairing) -> None:
    row: dict[str, Any] = pairing._asdict() | {"tournament_id": tournament_id}
    row["first"], row["second"] = row.pop("sides")
    row["first_points"], row["second_points"] = row.pop("points")
    same = (column == row[column.name] for column in pairings.primary_key)
    await tx.execute(pairings.delete().where(*same))
    await tx.execute(pairings.insert(), row)


async def let_go_of_matches(tx: Transaction, tournament_id: str) -> None:
    """Those that are still open, as one that was set aside may be, go on as the circle's."""
    ours = select(_p.match_id).where(_p.tournament_id == tournament_id)
    still_open = matches.update().where(matches.c.id.in_(ours), matches.c.finished_at.is_(None))
    await tx.execute(still_open, {"tournament_id": None, "kind": Kind.CIRCLE})


async def _last(tx: Transaction, among: Select[Any]) -> Tournament | None:
    last = among.order_by(_t.ended_at.desc()).limit(1)
    tournament_id = (await tx.execute(last)).scalar()
    return await find(tx, tournament_id) if tournament_id else None


async def _where(tx: Transaction, condition: ColumnElement[bool]) -> list[Tournament]:
    ids = (await tx.execute(_UNFINISHED.where(condition).order_by(_t.created_at))).scalars().all()
    found = [await find(tx, tournament_id) for tournament_id in ids]
    # On PostgreSQL, one may have ended while its lock was awaited.
    return [each for each in found if each and each.state in UNFINISHED]
