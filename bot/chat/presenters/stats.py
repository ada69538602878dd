"""/stats."""

from datetime import timedelta

from bot.chat.presenters.notices import Reader
from bot.chat.presenters.standings import tables_of
from bot.model.stand_ins import LEVELS
from bot.screens import stats
from bot.screens.screen import Screen
from bot.screens.standings import own_line
from bot.storage import dailies, reports, tallies
from bot.usecases.daily import streak_of

_LATELY = 10
_CIRCLES = 8


async def stats_page(reader: Reader) -> Screen:
    tx, words, me = reader.tx, reader.words, reader.player.id
    records, zone = await tallies.of_player(tx, me), reader.hosting.zone
    today = await dailies.today(tx, zone)
    best_deal, melds = await reports.best_deal_and_melds(tx, me)
    figures = stats.Figures(
        people=[tally for tally in records if tally.opponent_id not in LEVELS],
        computers=[tally for tally in records if tally.opponent_id in LEVELS],
        called_off=await reports.called_off(tx, me),
        lately=await reports.lately(tx, me, _LATELY),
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
