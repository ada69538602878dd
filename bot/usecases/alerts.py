"""When a player is called to their turn. An edit alerts nobody, so a call is a new table."""

from bot.storage import seats
from bot.storage.database import Transaction
from bot.storage.seats import Changes, SeatRow
from bot.usecases.notices import Table, post
from engine.cards import other

DAY = 86400
ACTIVE_SECONDS = 120
SILENCE_SECONDS = 60
REMIND_AFTER = (1 * DAY, 3 * DAY, 7 * DAY)
CLAIM_AFTER = 14 * DAY

NOT_AWAITED: Changes = {"alert_at": None, "awaited_since": None, "remind_at": None}


def awaited_from(now: float) -> Changes:
    return {"awaited_since": now, "remind_at": now + REMIND_AFTER[0]}


async def call_to_move(tx: Transaction, place: SeatRow) -> None:
    """Show a player that their turn has come: quietly at first, if they seem to be watching."""
    active = place.active_at is not None and tx.now - place.active_at <= ACTIVE_SECONDS
    changes = awaited_from(tx.now)
    changes["alert_at"] = tx.now + SILENCE_SECONDS if active else None
    await seats.change(tx, place, **changes)
    await post(tx, place.player_id, Table(place.match_id, "move" if active else "alert"))


async def note_presence(tx: Transaction, place: SeatRow) -> None:
    """Any tap in a match shows that the player is there, and puts off their alert."""
    alert_at = None if place.alert_at is None else tx.now + SILENCE_SECONDS
    await seats.change(tx, place, active_at=tx.now, alert_at=alert_at)


async def call_the_silent(tx: Transaction) -> None:
    for place in await seats.due(tx):
        if place.alert_at is not None and place.alert_at <= tx.now:
            await seats.change(tx, place, alert_at=None)
            await post(tx, place.player_id, Table(place.match_id, "alert"))
        if place.awaited_since and place.remind_at and place.remind_at <= tx.now:
            await _remind(tx, place, place.awaited_since, place.remind_at)


async def _remind(tx: Transaction, place: SeatRow, since: float, due_at: float) -> None:
    """However many reminders fell due while the bot was down, one goes out."""
    steps = [since + wait for wait in (*REMIND_AFTER, CLAIM_AFTER)]
    await seats.change(tx, place, remind_at=next((at for at in steps if at > tx.now), None))
    if due_at < steps[-1] and place.preferences.reminders:
        await post(tx, place.player_id, Table(place.match_id, "remind"))
    if tx.now >= steps[-1]:
        waiting = (await seats.of_match(tx, place.match_id))[other(place.seat)]
        await post(tx, waiting.player_id, Table(place.match_id, "tap"))
