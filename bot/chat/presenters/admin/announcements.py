"""An announcement: its admin's message, and the message that everybody gets."""

from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Notice, Reader
from bot.chat.presenters.people.pages import with_way_back
from bot.chat.screens.admin.announcements import as_sent, for_admin
from bot.chat.screens.screen import Screen
from bot.model.announcements import State
from bot.storage.chat.live_messages import LiveMessage
from bot.usecases.admin import queries


class Announcement(Notice, kind="Announcement"):
    announcement_id: str

    async def draw(self, reader: Reader) -> Screen | None:
        text = await queries.announced(reader.tx, self.announcement_id)
        return await with_way_back(reader, Screen(as_sent(reader.words, text))) if text else None


class AnnouncementMessage(Live, kind="AnnouncementCard"):
    announcement_id: str
    why: Literal["redraw", "open"] = "redraw"

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        asking = reader.tx, reader.hosting, reader.player
        found, people = await queries.announcement(*asking, self.announcement_id) or (None, 0)
        # A question gives way to the draft that answers it.
        if found is None or (found.state is State.DISCARDED and found.text is None):
            return Drawing(None)
        screen = for_admin(reader.words, found.id, found.text, found.state, people)
        return Drawing(screen, final=not screen.keyboard)
