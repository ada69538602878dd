"""An announcement: its admin's card, and the message that everybody gets."""

from typing import Literal

from bot.chat.presenters.live import Face, Live
from bot.chat.presenters.notices import Notice, Reader
from bot.chat.presenters.people.pages import with_way_back
from bot.chat.screens.admin import announcements as screens
from bot.chat.screens.screen import Screen
from bot.storage.admin import announcements
from bot.storage.admin.announcements import State
from bot.storage.chat.live_messages import LiveMessage
from bot.usecases.admin.announcing import insiders


class Announcement(Notice):
    announcement_id: str

    async def draw(self, reader: Reader) -> Screen | None:
        found = await announcements.find(reader.tx, self.announcement_id)
        if found is None or found.text is None:
            return None
        return await with_way_back(reader, Screen(screens.as_sent(reader.words, found.text)))


class AnnouncementCard(Live):
    announcement_id: str
    why: Literal["redraw", "open"] = "redraw"
    reports = True

    @property
    def subject(self) -> str:
        return self.announcement_id

    async def face(self, reader: Reader, message: LiveMessage, whys: set[str]) -> Face | None:
        found, asked = await announcements.find(reader.tx, self.announcement_id), "open" in whys
        if not (reader.is_admin and (asked or message.shown)):
            return None
        # A question gives way to the draft that answers it.
        if found is None or (found.state is State.DISCARDED and found.text is None):
            return Face(None)
        people = found.sent
        if found.state is State.DRAFT:
            people = await announcements.count_readers(reader.tx, insiders(reader.hosting))
        screen = screens.card(reader.words, found.id, found.text, found.state, people)
        return Face(screen, anew=asked, needed=asked, final=not screen.keyboard)
