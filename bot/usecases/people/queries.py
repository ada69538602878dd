"""What a person may read of themselves."""

from datetime import timedelta

from bot.model.built_in import ERASED, LEVELS
from bot.model.stats import Stats
from bot.storage import blocks, dailies, history, players, tallies
from bot.storage.core.database import Transaction
from bot.usecases.circles.queries import own_standings
from bot.usecases.guard import long_query
from bot.usecases.solo.queries import streak_of

_LATELY = 10

account = players.find
essentials = players.essentials
opponents = tallies.opponents
blocked = blocks.of_player


async def has_met_someone_erased(tx: Transaction, player_id: int) -> bool:
    return await tallies.find(tx, player_id, ERASED) is not None


@long_query
async def stats(tx: Transaction, player_id: int) -> Stats:
    records, today = await tallies.of_player(tx, player_id), await dailies.today(tx)
    best_deal, melds = await history.best_deal_and_melds(tx, player_id)
    # Yesterday's stands for as long as today's deal can be played.
    streaks = [await streak_of(tx, player_id, day) for day in (today, today - timedelta(1))]
    return Stats(
        people=[tally for tally in records if tally.opponent_id not in LEVELS],
        computers=[tally for tally in records if tally.opponent_id in LEVELS],
        called_off=await history.called_off(tx, player_id),
        lately=await history.lately(tx, player_id, _LATELY),
        best_deal=best_deal,
        melds=melds,
        streak=max(streaks),
        circles=[table for table in await own_standings(tx, player_id) if table.circle.plays],
    )
