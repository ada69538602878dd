"""A circle's ranking in the deal of the day."""

from datetime import date, timedelta
from typing import Literal

from bot.chat.presenters.live import Face, Live, redraw_once
from bot.chat.presenters.notices import Reader
from bot.model.hosting import day_of
from bot.screens import daily
from bot.storage import circles, dailies
from bot.storage.database import Transaction
from bot.storage.live_messages import LiveMessage


class DailyRanking(Live):
    """A group has one, which always shows the current day. Its panel is its language."""

    why: Literal["redraw", "open"] = "redraw"
    reports = True

    @property
    def subject(self) -> str:
        return "daily"

    async def face(self, reader: Reader, message: LiveMessage, whys: set[str]) -> Face | None:
        if not ((asked := "open" in whys) or message.shown):
            return None
        today = day_of(reader.tx.now, reader.hosting.zone)
        rankings = [await _ranking(reader, day) for day in (today, today - timedelta(1))]
        screen = daily.in_group(reader.words_or(message.panel), reader.chat.id, *rankings)
        return Face(screen, anew=asked, needed=asked, language=message.panel)


async def redraw_rankings(tx: Transaction, player_id: int) -> None:
    """In each group where this player may be named."""
    for circle in (await circles.of_player(tx, player_id)).values():
        if circle.plays:
            await redraw_once(tx, circle.id, DailyRanking())


async def _ranking(reader: Reader, day: date) -> daily.Ranking:
    deal = await dailies.find(reader.tx, day)
    scores = await dailies.in_circle(reader.tx, day, reader.chat.id)
    return daily.Ranking(day, deal.par if deal else None, scores)
