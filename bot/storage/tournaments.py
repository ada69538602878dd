"""Tournaments, with their entrants and pairings."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, get_args

from sqlalchemy import ColumnElement, RowMapping, bindparam, select, true, union_all

from bot.model.circles import Venue
from bot.model.match_kinds import Kind
from bot.model.terms import Terms
from bot.model.tournaments.pairing import boards_in, rounds_of
from bot.model.tournaments.tournament import (
    FEWEST,
    ROUND_HOURS,
    UNFINISHED,
    Entrant,
    Format,
    Outcome,
    Pairing,
    State,
    Tournament,
)
from bot.storage.core import columns
from bot.storage.core.database import Transaction
from bot.storage.core.errors import DamagedRowError
from bot.storage.core.schema import entrants, matches, pairings, players, tournaments

_t, _e, _p = tournaments.c, entrants.c, pairings.c
_TOURNAMENT = select(tournaments).where(_t.id == bindparam("id"))
ENTRANTS = (
    select(entrants, players.c.name)
    .join(players)
    .where(_e.tournament_id == bindparam("id"))
    .order_by(_e.number)
)
PAIRINGS = (
    select(pairings, matches.c.points_0, matches.c.points_1)
    .outerjoin(matches)
    .where(_p.tournament_id == bindparam("id"))
    .order_by(_p.round, _p.board)
)
_UNFINISHED = select(_t.id).where(_t.state.in_(UNFINISHED))
_DUE = union_all(
    _UNFINISHED.where((_t.deadline <= bindparam("clock")) | (_t.warn_at <= bindparam("clock"))),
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
    found, entered, paired = [
        (await tx.execute(query, {"id": tournament_id})).mappings().all()
        for query in (_TOURNAMENT, ENTRANTS, PAIRINGS)
    ]
    try:
        return read(found[0], entered, paired) if found else None
    except DamagedRowError:
        tx.incidents.set_aside(f"tournament {tournament_id}")
        return None


async def in_group(tx: Transaction, group_id: int) -> list[Tournament]:
    """The unfinished ones, as in all these lists."""
    return await _where(tx, _t.group_id == group_id)


async def last_finished(tx: Transaction, group_id: int) -> Tournament | None:
    held = select(_t.id).where(_t.group_id == group_id, _t.state == State.FINISHED)
    tournament_id = (await tx.execute(held.order_by(_t.created_at.desc()).limit(1))).scalar()
    return await find(tx, tournament_id) if tournament_id else None


async def of_person(tx: Transaction, person_id: int) -> list[Tournament]:
    """Those that they have joined, or organise."""
    joined = select(_e.tournament_id).where(_e.player_id == person_id)
    return await _where(tx, _t.id.in_(joined) | (_t.organiser_id == person_id))


async def unfinished(tx: Transaction) -> list[Tournament]:
    return await _where(tx, true())


async def due(tx: Transaction, clock: float) -> list[str]:
    """Those with a match that has ended, or a warning or a deadline reached by `clock`."""
    return list((await tx.execute(_DUE, {"clock": clock})).scalars().unique())


async def change(tx: Transaction, tournament_id: str, **values: Any) -> None:
    await tx.execute(tournaments.update().where(_t.id == tournament_id), values)


async def set_terms(tx: Transaction, tournament_id: str, terms: Terms) -> None:
    await change(tx, tournament_id, **columns.of_terms(terms))


async def set_entrants(tx: Transaction, tournament_id: str, entered: Iterable[Entrant]) -> None:
    await tx.execute(entrants.delete().where(_e.tournament_id == tournament_id))
    key = {"tournament_id": tournament_id, "withdrawn": False}
    if rows := [key | {"number": n, "player_id": e.player_id} for n, e in enumerate(entered)]:
        await tx.execute(entrants.insert(), rows)


async def withdraw(tx: Transaction, tournament_id: str, number: int) -> None:
    entrant = entrants.update().where(_e.tournament_id == tournament_id, _e.number == number)
    await tx.execute(entrant, {"withdrawn": True})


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


def read(
    row: Mapping[Any, Any], entered: Sequence[RowMapping], paired: Sequence[RowMapping]
) -> Tournament:
    """Raises DamagedRowError."""
    columns.check(tournaments, row)
    for name, choices in (("format", Format), ("state", State), ("round_hours", ROUND_HOURS)):
        columns.one_of(name, row[name], choices)
    if [entrant["number"] for entrant in entered] != list(range(len(entered))):
        raise DamagedRowError("it lacks an entrant")
    times = ("deadline", "warn_at", "overtime", "changed_at")
    plain = ("id", "organiser_id", "language", "round_hours", "round", *times)
    tournament = Tournament(
        venue=Venue(*(row[name] for name in Venue._fields)),
        format=Format(row["format"]),
        terms=columns.terms_of(row),
        state=State(row["state"]),
        entrants=tuple(Entrant(e["player_id"], str(e["name"]), e["withdrawn"]) for e in entered),
        pairings=tuple(_pairing(each, len(entered)) for each in paired),
        **{name: row[name] for name in plain},
    )
    _check_rounds(tournament)
    return tournament


def _pairing(row: RowMapping, size: int) -> Pairing:
    columns.check(pairings, row)
    columns.one_of("outcome", row["outcome"], get_args(Outcome))
    sides = row["first"], row["second"]
    for name, choices in (("first", range(size)), ("second", range(size)), ("winner", sides)):
        columns.one_of(name, row[name], choices)
    so_far = row["outcome"] is None and row["points_0"] is not None
    first, second = ("points_0", "points_1") if so_far else ("first_points", "second_points")
    plain = {name: row[name] for name in ("round", "board", "match_id", "outcome", "winner")}
    return Pairing(sides=sides, points=(row[first], row[second]), **plain)


def _check_rounds(tournament: Tournament) -> None:
    begun = tournament.state in (State.RUNNING, State.FINISHED) or tournament.round != 0
    enough = len(tournament.entrants) >= FEWEST
    if begun and not (enough and 0 < tournament.round <= rounds_of(tournament)):
        raise columns.unreadable("round")
    rounds = range(1, tournament.round + 1)
    due = [(number, board) for number in rounds for board in range(boards_in(tournament, number))]
    if [pairing[:2] for pairing in tournament.pairings] != due:
        raise DamagedRowError("it lacks a pairing")


async def _where(tx: Transaction, condition: ColumnElement[bool]) -> list[Tournament]:
    ids = (await tx.execute(_UNFINISHED.where(condition).order_by(_t.created_at))).scalars().all()
    found = [await find(tx, tournament_id) for tournament_id in ids]
    # On PostgreSQL, one may have ended while its lock was awaited.
    return [each for each in found if each and each.state in UNFINISHED]
