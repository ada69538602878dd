"""Lists of a player's matches, read without replaying any."""

from typing import NamedTuple

from sqlalchemy import Executable, bindparam, case, false, func, select

from bot.storage.database import Transaction
from bot.storage.players import TUTOR
from bot.storage.schema import matches, players, seats


class ListedMatch(NamedTuple):
    """A match as one of its players would list it. `outcome` is empty while it is open."""

    match_id: str
    opponent: str
    my_turn: bool
    mine: int
    theirs: int
    outcome: str
    finished_at: float | None


class Tally(NamedTuple):
    """A player's record against one opponent."""

    opponent_id: int
    opponent: str
    won: int
    lost: int
    drawn: int


_me, _rival = seats.alias("me"), seats.alias("rival")
_my_turn = func.coalesce(matches.c.turn == _me.c.seat, False)
_outcome = case(
    (matches.c.finished_at.is_(None), ""),
    (matches.c.called_off, "called_off"),
    (matches.c.winner == _me.c.seat, "won"),
    (matches.c.winner == _rival.c.seat, "lost"),
    else_="drawn",
)
_MINE = (
    select(
        matches.c.id,
        players.c.name,
        _my_turn,
        case((_me.c.seat == 0, matches.c.points_0), else_=matches.c.points_1),
        case((_me.c.seat == 0, matches.c.points_1), else_=matches.c.points_0),
        _outcome,
        matches.c.finished_at,
    )
    .join_from(_me, matches)
    .join(_rival, (_rival.c.match_id == _me.c.match_id) & (_rival.c.seat != _me.c.seat))
    .join(players, players.c.id == _rival.c.player_id)
    .where(_me.c.player_id == bindparam("player"))
)
_open = _MINE.where(_me.c.finished == false(), matches.c.finished_at.is_(None))
_OPEN = _open.order_by(_my_turn.desc(), matches.c.started_at)
_LAST_TOUCHED = _open.order_by(func.coalesce(_me.c.active_at, matches.c.started_at).desc()).limit(1)
_TUTORIAL = _open.where(_rival.c.player_id == TUTOR)
_FINISHED = _MINE.where(matches.c.finished_at.is_not(None)).order_by(matches.c.finished_at.desc())
_TALLIES = (
    _MINE.where(_rival.c.player_id != TUTOR)
    .with_only_columns(
        players.c.id,
        players.c.name,
        *(func.count().filter(_outcome == outcome) for outcome in ("won", "lost", "drawn")),
    )
    .group_by(players.c.id)
    .order_by(func.max(matches.c.started_at).desc())
)


async def open_matches(tx: Transaction, player_id: int) -> list[ListedMatch]:
    """Those that wait for the player come first."""
    return await _listed(tx, _OPEN, player_id)


async def last_touched(tx: Transaction, player_id: int) -> ListedMatch | None:
    return next(iter(await _listed(tx, _LAST_TOUCHED, player_id)), None)


async def open_tutorial(tx: Transaction, player_id: int) -> ListedMatch | None:
    return next(iter(await _listed(tx, _TUTORIAL, player_id)), None)


async def finished(
    tx: Transaction, player_id: int, *, skip: int = 0, most: int
) -> list[ListedMatch]:
    """The latest first."""
    return await _listed(tx, _FINISHED.offset(skip).limit(most), player_id)


async def tallies(tx: Transaction, player_id: int) -> list[Tally]:
    """One for everybody the player has sat down with, the latest first."""
    return [Tally(*row) for row in await tx.execute(_TALLIES, {"player": player_id})]


async def _listed(tx: Transaction, query: Executable, player_id: int) -> list[ListedMatch]:
    return [ListedMatch(*row) for row in await tx.execute(query, {"player": player_id})]
