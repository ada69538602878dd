"""What is kept about those who talk: their agreement, their pace, and when they last heard."""

from sqlalchemy import ColumnElement, bindparam, select

from bot.model.talk.messages import Agreement
from bot.storage.core.columns import is_time
from bot.storage.core.database import Transaction
from bot.storage.core.schema import seats, tallies
from bot.storage.seats import SeatRow

_t = tallies.c
_one, _other = (bindparam(name, type_=_t.player_id.type) for name in ("one", "other"))
_OF_PAIR = select(_t.player_id, _t.agrees).where(
    ((_t.player_id == _one) & (_t.opponent_id == _other))
    | ((_t.player_id == _other) & (_t.opponent_id == _one))
)


async def agreement(tx: Transaction, player_id: int, opponent_id: int) -> Agreement:
    """As the first of them sees it."""
    agrees = {row[0]: row[1] for row in await tx.fetch(_OF_PAIR, one=player_id, other=opponent_id)}
    mine, theirs = agrees.get(player_id), agrees.get(opponent_id)
    if mine is None and theirs is None:
        return "needless"
    if mine:
        return "both" if theirs else "mine"
    return "theirs" if theirs else "nobody"


async def set_agrees(tx: Transaction, player_id: int, opponent_id: int, agrees: bool) -> None:
    own = tallies.update().where(_t.player_id == player_id, _t.opponent_id == opponent_id)
    await tx.execute(own, {"agrees": agrees})


async def said_until(tx: Transaction, row: SeatRow) -> float:
    """When their allowance of messages is full again."""
    until = (await tx.execute(select(seats.c.said_until).where(_seat(row)))).scalar_one()
    return float(until) if is_time(until) else 0


async def set_said_until(tx: Transaction, row: SeatRow, until: float) -> None:
    await tx.execute(seats.update().where(_seat(row)), {"said_until": until})


async def note_heard(tx: Transaction, row: SeatRow) -> None:
    await tx.execute(seats.update().where(_seat(row)), {"heard_at": tx.now})


def _seat(row: SeatRow) -> ColumnElement[bool]:
    return (seats.c.match_id == row.match_id) & (seats.c.seat == row.seat)
