"""Lists and tallies of a player's matches, read without replaying any."""

from typing import NamedTuple

from sqlalchemy import bindparam, case, func, select

from bot.storage.database import Transaction
from bot.storage.schema import matches, players, seats


class Standing(NamedTuple):
    """A match as one of its players would list it."""

    match_id: str
    opponent: str
    my_turn: bool
    mine: int
    theirs: int


class Tally(NamedTuple):
    won: int
    lost: int
    drawn: int


_me, _rival = seats.alias("me"), seats.alias("rival")
_my_turn = func.coalesce(matches.c.turn == _me.c.seat, False)
_MINE = (
    select(
        matches.c.id,
        players.c.name,
        _my_turn,
        case((_me.c.seat == 0, matches.c.points_0), else_=matches.c.points_1),
        case((_me.c.seat == 0, matches.c.points_1), else_=matches.c.points_0),
    )
    .join_from(_me, matches)
    .join(_rival, (_rival.c.match_id == _me.c.match_id) & (_rival.c.seat != _me.c.seat))
    .join(players, players.c.id == _rival.c.player_id)
    .where(_me.c.player_id == bindparam("player"))
)
_OPEN = _MINE.where(matches.c.finished_at.is_(None)).order_by(_my_turn.desc(), matches.c.started_at)
_FINISHED = _MINE.where(matches.c.finished_at.is_not(None))
_LAST = _FINISHED.order_by(matches.c.finished_at.desc()).limit(1)
_TALLY = _FINISHED.where(_rival.c.player_id == bindparam("rival")).with_only_columns(
    func.count().filter(matches.c.winner == _me.c.seat),
    func.count().filter(matches.c.winner == _rival.c.seat),
    func.count().filter(matches.c.winner.is_(None)),
)


async def open_matches(tx: Transaction, player_id: int) -> list[Standing]:
    """Those that wait for the player come first."""
    return [Standing(*row) for row in await tx.execute(_OPEN, {"player": player_id})]


async def last_finished(tx: Transaction, player_id: int) -> Standing | None:
    row = (await tx.execute(_LAST, {"player": player_id})).first()
    return Standing(*row) if row else None


async def tally(tx: Transaction, player_id: int, rival_id: int) -> Tally:
    return Tally(*(await tx.execute(_TALLY, {"player": player_id, "rival": rival_id})).one())
