"""A deal's review: its progress, and then a page for each costly decision."""

from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens.screen import Screen
from bot.chat.screens.solo import reviews as screens
from bot.storage.chat.live_messages import LiveMessage
from bot.usecases.solo import reviews
from bot.usecases.solo.reviews import Report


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
            return Drawing(_page(reader, report, 0), anew="open" in reasons, final=True)
        screen = screens.progress(reader.words, _heading(report), report.stage)
        return Drawing(screen, anew="open" in reasons)


class ReviewSheet(Notice, kind="ReviewSheet"):
    match_id: str
    deal: int
    page: int = 0

    async def draw(self, reader: Reader) -> Screen | None:
        report = await reviews.report(reader.tx, reader.player.id, self.match_id, self.deal)
        return report and _page(reader, report, self.page)


def _heading(report: Report) -> screens.Heading:
    return screens.Heading(report.seated.match_id, report.deal, report.seated.opponent.name)


def _page(reader: Reader, report: Report, page: int) -> Screen:
    preferences = reader.player.preferences
    return screens.page(reader.words, preferences, _heading(report), report.mistakes, page)
