"""Who sits where, and the state of each player's table message."""

from dataclasses import dataclass
from typing import TypedDict, Unpack

from sqlalchemy import bindparam, select

from bot.storage.database import Transaction
from bot.storage.schema import players, seats
from engine.cards import SEATS, Seat


@dataclass(frozen=True, slots=True)
class Place:
    """A player's seat in a match.

    `message_id` is their live table, and `panel` what covers its cards, if anything.
    `alert_at` is when to tell them, if they have stayed silent, that it is their turn.
    """

    match_id: str
    seat: Seat
    player_id: int
    message_id: int | None
    panel: str | None
    active_at: float | None
    alert_at: float | None
    name: str


class Changes(TypedDict, total=False):
    message_id: int | None
    panel: str | None
    active_at: float | None
    alert_at: float | None


_PLACES = select(seats, players.c.name).join(players)
_OF_MATCH = _PLACES.where(seats.c.match_id == bindparam("match")).order_by(seats.c.seat)
_DUE = _PLACES.where(seats.c.alert_at <= bindparam("now")).limit(100)
_UPDATE = seats.update().where(
    seats.c.match_id == bindparam("match"), seats.c.seat == bindparam("place")
)


async def add(tx: Transaction, match_id: str, player_ids: tuple[int, int]) -> None:
    rows = [{"match_id": match_id, "seat": seat, "player_id": player_ids[seat]} for seat in SEATS]
    await tx.execute(seats.insert(), rows)


async def of_match(tx: Transaction, match_id: str) -> list[Place]:
    """Both places in seat order, or none if there is no such match."""
    return [Place(*row) for row in await tx.execute(_OF_MATCH, {"match": match_id})]


async def due_for_alert(tx: Transaction) -> list[Place]:
    return [Place(*row) for row in await tx.execute(_DUE, {"now": tx.now})]


async def change(tx: Transaction, place: Place, **changes: Unpack[Changes]) -> None:
    await tx.execute(_UPDATE, {"match": place.match_id, "place": place.seat, **changes})
