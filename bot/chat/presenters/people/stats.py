"""/stats."""

from datetime import timedelta

from bot.chat.presenters.circles.standings import tables_of
from bot.chat.presenters.notices import Reader
from bot.chat.screens.circles.standings import own_line
from bot.chat.screens.people import stats
from bot.chat.screens.screen import Screen
from bot.model.built_in import LEVELS
from bot.model.people import Stats
from bot.storage import dailies, history, tallies
from bot.usecases.solo.daily import streak_of

_LATELY = 10
_CIRCLES = 8


async def stats_page(reader: Reader) -> Screen:
    tx, words, me = reader.tx, reader.words, reader.player.id
    records, zone = await tallies.of_player(tx, me), reader.hosting.zone
    today = await dailies.today(tx, zone)
    best_deal, melds = await history.best_deal_and_melds(tx, me)
    figures = Stats(
        people=[tally for tally in records if tally.opponent_id not in LEVELS],
        computers=[tally for tally in records if tally.opponent_id in LEVELS],
        called_off=await history.called_off(tx, me),
        lately=await history.lately(tx, me, _LATELY),
        best_deal=best_deal,
        melds=melds,
        # Yesterday's stands for as long as today's deal can be played.
        streak=max([await streak_of(tx, me, day, zone) for day in (today, today - timedelta(1))]),
    )
    circles = [
        own_line(words, me, table) for table in await tables_of(tx, me) if table.circle.plays
    ]
    met = await reader.met({tally.opponent_id: tally.opponent for tally in records})
    return stats.stats(words, met, figures, circles[:_CIRCLES])
