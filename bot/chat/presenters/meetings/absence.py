"""A player's one message about being away."""

from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Reader
from bot.chat.presenters.people.pages import with_way_back
from bot.chat.screens.meetings import absence
from bot.storage.chat.live_messages import LiveMessage
from bot.usecases.meetings import queries
from bot.wording.meetings import exceptions

CHOOSING = "choosing"
"""The panel with the lengths of an absence."""


class AbsenceMessage(Live, kind="AbsenceMessage"):
    why: Literal["redraw", "open"] = "redraw"

    @property
    def subject(self) -> str:
        return "absence"

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing:
        words = reader.words
        until, *not_waiting = await queries.absence(reader.tx, reader.player.id)
        warnings = exceptions(words, *not_waiting)
        if message.panel == CHOOSING:
            screen = absence.choosing(words, until, warnings)
        else:
            screen = absence.away(words, until, warnings) if until else absence.back(words)
        return Drawing(await with_way_back(reader, screen))
