"""A circle's ranking in the deal of the day."""

from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Reader
from bot.chat.screens.solo import daily
from bot.storage.chat.live_messages import LiveMessage
from bot.usecases.solo import queries


class DailyRanking(Live, kind="DailyRanking"):
    """A group has one, which always shows the current day. Its panel is its language."""

    why: Literal["redraw", "open"] = "redraw"

    @property
    def subject(self) -> str:
        return "daily"

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        rankings = await queries.rankings(reader.tx, reader.chat.id, reader.hosting.zone)
        screen = daily.in_group(reader.words_or(message.panel), reader.chat.id, *rankings)
        return Drawing(screen, language=message.panel)
