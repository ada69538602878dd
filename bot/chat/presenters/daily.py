"""A circle's ranking in the deal of the day."""

from datetime import date, timedelta

from bot.chat.presenters.notices import Notice, Reader
from bot.model.hosting import day_of
from bot.screens import daily
from bot.screens.screen import Screen
from bot.storage import dailies


class DailyRanking(Notice):
    language: str | None
    reports = True

    async def draw(self, reader: Reader) -> Screen:
        today = day_of(reader.tx.now, reader.hosting.zone)
        rankings = [await _ranking(reader, day) for day in (today, today - timedelta(1))]
        return daily.in_group(reader.words_or(self.language), reader.chat.id, *rankings)


async def _ranking(reader: Reader, day: date) -> daily.Ranking:
    deal = await dailies.find(reader.tx, day)
    scores = await dailies.in_circle(reader.tx, day, reader.chat.id)
    return daily.Ranking(day, deal.par if deal else None, scores)
