"""When a player's phone should ring. An edit alerts nobody, so an alert is a new table."""

from bot.storage import seats
from bot.storage.database import Transaction
from bot.storage.seats import Place
from bot.tables.notices import Table, post

ACTIVE_SECONDS = 120
SILENCE_SECONDS = 60


def is_active(place: Place, now: float) -> bool:
    return place.active_at is not None and now - place.active_at <= ACTIVE_SECONDS


async def call_to_move(tx: Transaction, place: Place) -> None:
    """Show a player that their turn has come: quietly at first, if they seem to be watching."""
    if is_active(place, tx.now):
        await seats.change(tx, place, alert_at=tx.now + SILENCE_SECONDS)
        await post(tx, place.player_id, Table(place.match_id, "move"))
    else:
        await _alert(tx, place)


async def note_presence(tx: Transaction, place: Place) -> None:
    """Any tap in a match shows that the player is there, and puts off their alert."""
    alert_at = None if place.alert_at is None else tx.now + SILENCE_SECONDS
    await seats.change(tx, place, active_at=tx.now, alert_at=alert_at)


async def alert_the_silent(tx: Transaction) -> None:
    for place in await seats.due_for_alert(tx):
        await _alert(tx, place)


async def _alert(tx: Transaction, place: Place) -> None:
    await seats.change(tx, place, alert_at=None)
    await post(tx, place.player_id, Table(place.match_id, "alert"))
