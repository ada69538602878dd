"""How a match ends, and what is left of it."""

from bot.storage import matches, seats
from bot.storage.database import Transaction
from bot.tables.notices import Result, Table, post
from bot.tables.sitting import Sitting
from engine.record import Record, write_record


async def resign(tx: Transaction, sitting: Sitting) -> None:
    sitting.check_open()
    resigned = sitting.match.resign(sitting.me.seat)
    await matches.advance(tx, sitting.match_id, sitting.match, resigned)
    await announce(tx, sitting)


async def announce(tx: Transaction, sitting: Sitting) -> None:
    """Clear both tables and give the result. Whoever ended the match needs no alert."""
    for place in (sitting.me, sitting.opponent):
        await seats.change(tx, place, alert_at=None)
        await post(tx, place.player_id, Table(sitting.match_id, "move"))
        await post(tx, place.player_id, Result(sitting.match_id), alert=place is sitting.opponent)


def record_of(sitting: Sitting) -> str:
    """A record holds every card, so only a finished match has one."""
    sitting.check_over()
    first, second = sorted((sitting.me, sitting.opponent), key=lambda place: place.seat)
    return write_record(Record((first.name, second.name), sitting.match))
