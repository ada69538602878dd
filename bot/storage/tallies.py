"""Each person's record against each opponent, kept up to date so that no history need be read."""

from sqlalchemy import ColumnElement, bindparam, select

from bot.model.built_in import BUILT_IN, ERASED
from bot.model.matches import Tally
from bot.storage.core.columns import is_time
from bot.storage.core.database import Transaction
from bot.storage.core.schema import players, tallies
from engine.cards import SEATS, Seat

_t = tallies.c
_FIGURES = ("won", "lost", "drawn")
_OF_PLAYER = (
    select(_t.opponent_id, players.c.name, _t.won, _t.lost, _t.drawn, _t.last_met)
    .join(players, players.c.id == _t.opponent_id)
    .where(_t.player_id == bindparam("player"))
)
_ONE = _OF_PLAYER.where(_t.opponent_id == bindparam("opponent"))


async def of_player(tx: Transaction, player_id: int) -> list[Tally]:
    """One for everybody the player has sat down with, the latest first."""
    rows = await tx.execute(_OF_PLAYER.order_by(_t.last_met.desc()), {"player": player_id})
    return [Tally(*row) for row in rows]


async def find(tx: Transaction, player_id: int, opponent_id: int) -> Tally | None:
    row = (await tx.execute(_ONE, {"player": player_id, "opponent": opponent_id})).first()
    return Tally(*row) if row else None


async def opponents(tx: Transaction, player_id: int) -> dict[int, str]:
    """Names by id, of the people they have sat down with, in the order in which they met."""
    people = _OF_PLAYER.where(_t.opponent_id > 0).order_by(_t.first_met)
    return {row.opponent_id: row.name for row in await tx.execute(people, {"player": player_id})}


async def meet(tx: Transaction, pair: tuple[int, int], *, in_a_group: bool) -> None:
    """Two who first meet in a group have yet to agree to messages, wherever they play later."""
    for _, player_id, opponent_id in _sides(pair):
        await _add(tx, player_id, opponent_id, tx.now, agrees=False if in_a_group else None)
        await tx.execute(tallies.update().where(_row(player_id, opponent_id)), {"last_met": tx.now})


async def count(tx: Transaction, pair: tuple[int, int], winner: Seat | None) -> None:
    """`pair` is in the order of the seats. With no `winner`, a draw."""
    for seat, player_id, opponent_id in _sides(pair):
        figure = _t.drawn if winner is None else _t.won if winner == seat else _t.lost
        row = tallies.update().where(_row(player_id, opponent_id))
        await tx.execute(row.values({figure: figure + 1}))


async def take_rated(tx: Transaction, pair: tuple[int, int], most: int, seconds: float) -> bool:
    """Count a rated match for two who have met. False if they have had `most` in so long."""
    row = tallies.update().where(_row(*sorted(pair)))
    running = _t.rated_since.is_not(None) & _t.rated_since.between(tx.now - seconds, tx.now)
    await tx.execute(row.where(~running), {"rated_since": tx.now, "rated": 0})
    return (await tx.execute(row.where(_t.rated < most).values(rated=_t.rated + 1))).rowcount == 1


async def remove_player(tx: Transaction, player_id: int) -> None:
    """Their opponents keep the figures, in one line for all who are erased."""
    await tx.execute(tallies.delete().where(_t.player_id == player_id))
    against = _t.opponent_id == player_id
    theirs = select(tallies).join(players, players.c.id == _t.player_id).where(against)
    for kept in (await tx.execute(theirs.order_by(_t.player_id))).all():
        await _add(tx, kept.player_id, ERASED, kept.last_met if is_time(kept.last_met) else tx.now)
        merged = tallies.update().where(_row(kept.player_id, ERASED))
        await tx.execute(merged.values({name: _t[name] + getattr(kept, name) for name in _FIGURES}))
    await tx.execute(tallies.delete().where(against))


def _sides(pair: tuple[int, int]) -> list[tuple[Seat, int, int]]:
    """In the order of their ids, so that two writers lock the rows alike."""
    sides = ((seat, pair[seat], pair[1 - seat]) for seat in sorted(SEATS, key=pair.__getitem__))
    return [side for side in sides if side[1] not in BUILT_IN]


def _row(player_id: int, opponent_id: int) -> ColumnElement[bool]:
    return (_t.player_id == player_id) & (_t.opponent_id == opponent_id)


async def _add(
    tx: Transaction, player_id: int, opponent_id: int, met_at: float, agrees: bool | None = None
) -> None:
    row = {
        "player_id": player_id,
        "opponent_id": opponent_id,
        "first_met": met_at,
        "agrees": agrees,
    }
    await tx.insert_new(
        tallies, row | {"last_met": met_at} | dict.fromkeys((*_FIGURES, "rated"), 0)
    )
