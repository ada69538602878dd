"""A deal's review, and a circle's ranking in the deal of the day."""

from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens.screen import Screen
from bot.chat.screens.solo import daily
from bot.chat.screens.solo import reviews as screens
from bot.storage.chat.live_messages import LiveMessage
from bot.usecases.solo import queries, reviews


class ReviewMessage(Live, kind="ReviewCard"):
    """Shows the progress, and ends as the first page."""

    match_id: str
    deal: int
    why: Literal["open", "change"] = "change"

    @property
    def subject(self) -> str:
        return f"{self.match_id}/{self.deal}"

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        report = await reviews.report(reader.tx, reader.player.id, self.match_id, self.deal)
        if report is None:
            return None
        if report.stage is None:
            screen = screens.page(reader.words, reader.player.preferences, report, 0)
        else:
            screen = screens.progress(reader.words, report, report.stage)
        return Drawing(screen, anew="open" in reasons, needed=True, final=report.stage is None)


class ReviewSheet(Notice, kind="ReviewSheet"):
    match_id: str
    deal: int
    page: int = 0

    async def draw(self, reader: Reader) -> Screen | None:
        report = await reviews.report(reader.tx, reader.player.id, self.match_id, self.deal)
        return report and screens.page(reader.words, reader.player.preferences, report, self.page)


class DailyRanking(Live, kind="DailyRanking"):
    """A group has one, which always shows the current day. Its panel is its language."""

    why: Literal["redraw", "open"] = "redraw"

    @property
    def subject(self) -> str:
        return "daily"

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        rankings = await queries.rankings(reader.tx, reader.chat.id)
        screen = daily.in_group(reader.words_or(message.panel), reader.chat.id, *rankings)
        return Drawing(screen, language=message.panel)
