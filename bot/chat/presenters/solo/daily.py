"""A circle's ranking in the deal of the day."""

from datetime import date, timedelta
from typing import Literal

from bot.chat.presenters.live import Drawing, Live, redraw_once
from bot.chat.presenters.notices import Reader
from bot.chat.screens.solo import daily
from bot.model.solo import Ranking
from bot.storage import circles, dailies
from bot.storage.chat.live_messages import LiveMessage
from bot.storage.core.database import Transaction
from bot.usecases.circles.member_checks import need_answers

# Longer than usual, since each finished deal redraws the message.
_ANSWERS_KEPT = 3600


class DailyRanking(Live, kind="DailyRanking"):
    """A group has one, which always shows the current day. Its panel is its language."""

    why: Literal["redraw", "open"] = "redraw"
    reports = True

    @property
    def subject(self) -> str:
        return "daily"

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        if not ((asked := "open" in reasons) or message.shown):
            return None
        today = await dailies.today(reader.tx, reader.hosting.zone)
        rankings = [await _ranking(reader, day) for day in (today, today - timedelta(1))]
        screen = daily.in_group(reader.words_or(message.panel), reader.chat.id, *rankings)
        return Drawing(screen, anew=asked, needed=asked, language=message.panel)


async def redraw_rankings(tx: Transaction, player_id: int) -> None:
    """In each group where this player may be named."""
    for circle in (await circles.of_player(tx, player_id)).values():
        if circle.plays:
            await redraw_once(tx, circle.id, DailyRanking())


async def _ranking(reader: Reader, day: date) -> Ranking:
    deal = await dailies.find(reader.tx, day)
    scores = await dailies.in_circle(reader.tx, day, reader.chat.id)
    # Whoever has left the group is no longer named in it.
    need_answers(reader.tx, [(reader.chat.id, each.player_id) for each in scores], _ANSWERS_KEPT)
    return Ranking(day, deal.par if deal else None, scores)
