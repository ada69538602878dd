"""How a match ends, and what is left of it."""

from bot.storage import feats, groups, matches, seats
from bot.storage.database import Transaction
from bot.storage.players import NOT_PEOPLE
from bot.usecases.alerts import NOT_AWAITED
from bot.usecases.notices import GroupResult, Result, Table, post
from bot.usecases.player_match import PlayerMatch
from engine.match import Match
from engine.record import Record, write_record


async def resign(tx: Transaction, sitting: PlayerMatch) -> None:
    sitting.check_open()
    await finish(tx, sitting, sitting.match.resign(sitting.me.seat))


async def finish(tx: Transaction, sitting: PlayerMatch, ended: Match) -> None:
    """Save the end, clear both tables and give the result. Whoever ended it needs no alert."""
    match_id = sitting.match_id
    await matches.advance(tx, match_id, sitting.match, ended)
    await feats.add(tx, match_id, ended)
    for place in (sitting.me, sitting.opponent):
        await seats.change(tx, place, **NOT_AWAITED | {"finished": True})
        await post(tx, place.player_id, Table(match_id, "move"))
        alert = place is sitting.opponent and sitting.me.player_id not in NOT_PEOPLE
        await post(tx, place.player_id, Result(match_id), alert=alert)
    if group_id := await groups.of_match(tx, match_id):
        await post(tx, group_id, GroupResult(match_id))


def record_of(sitting: PlayerMatch) -> str:
    """A record holds every card, so only a finished match has one."""
    sitting.check_over()
    first, second = sorted((sitting.me, sitting.opponent), key=lambda place: place.seat)
    return write_record(Record((first.name or "?", second.name or "?"), sitting.match))
