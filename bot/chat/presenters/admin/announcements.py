"""An announcement: its admin's message, and the message that everybody gets."""

from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Notice, Reader
from bot.chat.presenters.people.pages import with_way_back
from bot.chat.screens.admin import announcements as screens
from bot.chat.screens.screen import Screen
from bot.storage.admin import announcements
from bot.storage.admin.announcements import State
from bot.storage.chat.live_messages import LiveMessage
from bot.usecases.admin.announcing import insiders


class Announcement(Notice, kind="Announcement"):
    announcement_id: str

    async def draw(self, reader: Reader) -> Screen | None:
        found = await announcements.find(reader.tx, self.announcement_id)
        if found is None or found.text is None:
            return None
        return await with_way_back(reader, Screen(screens.as_sent(reader.words, found.text)))


class AnnouncementMessage(Live, kind="AnnouncementCard"):
    announcement_id: str
    why: Literal["redraw", "open"] = "redraw"
    reports = True

    @property
    def subject(self) -> str:
        return self.announcement_id

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        found, asked = await announcements.find(reader.tx, self.announcement_id), "open" in reasons
        if not (reader.is_admin and (asked or message.shown)):
            return None
        # A question gives way to the draft that answers it.
        if found is None or (found.state is State.DISCARDED and found.text is None):
            return Drawing(None)
        people = found.sent
        if found.state is State.DRAFT:
            people = await announcements.count_readers(reader.tx, insiders(reader.hosting))
        screen = screens.message(reader.words, found.id, found.text, found.state, people)
        return Drawing(screen, anew=asked, needed=asked, final=not screen.keyboard)
