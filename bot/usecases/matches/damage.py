"""Setting aside a match that cannot be read, and bringing it back once it can."""

from contextlib import suppress

from bot.model.built_in import ERASED
from bot.model.changes import MatchBack, MatchSetAside
from bot.storage import bans, matches, seats
from bot.storage.core.database import Transaction
from bot.storage.core.errors import DamagedMatchError
from bot.storage.talk import messages
from bot.usecases.guard import use_case
from bot.usecases.matches import alerts, meetings
from bot.usecases.matches.ending import cut_short
from bot.usecases.matches.player_match import match_of


@use_case
async def set_aside(tx: Transaction, match_id: str) -> None:
    """Its moves and cards stay as they are, for the host to mend."""
    if not await matches.set_aside(tx, match_id):
        return
    await seats.clear(tx, match_id)
    await messages.remove_of_match(tx, match_id)
    # The damage may have been in what a seat was waiting for, which has just been cleared.
    if not await _take_up(tx, match_id, missed=False):
        await meetings.drop_with_match(tx, match_id)
        await tx.record(MatchSetAside(match_id, tuple(await seats.names_in(tx, match_id))))


@use_case
async def bring_back(tx: Transaction, match_id: str) -> None:
    """Does nothing while it still cannot be read."""
    await _take_up(tx, match_id, missed=True)


async def _take_up(tx: Transaction, match_id: str, *, missed: bool) -> bool:
    with suppress(DamagedMatchError):
        async with tx.savepoint():
            if not await matches.bring_back(tx, match_id):
                return True  # Another worker has.
            rows = await seats.of_match(tx, match_id)
            match = await matches.load(tx, match_id)
            player_ids = tuple(row.player_id for row in rows)
            gone = [each for each in player_ids if each == ERASED or await bans.has(tx, each)]
            if not rows:
                raise DamagedMatchError(match_id, "it lacks its players")
            if gone and not match.over:
                await cut_short(tx, await match_of(tx, gone[0], match_id), match.call_off())
            elif not match.over:
                await tx.record(MatchBack(match_id, player_ids, missed))
                await alerts.call_both(tx, match_id, match)
            return True
    return False
