"""/admin, its messages about a person or an announcement, and a private bot's refusal."""

from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Notice, Reader
from bot.chat.presenters.people.pages import with_way_back
from bot.chat.screens.actions import AdminPageName
from bot.chat.screens.admin import pages
from bot.chat.screens.admin.announcements import as_sent, for_admin
from bot.chat.screens.screen import Screen
from bot.model.announcements import State
from bot.storage.chat.live_messages import LiveMessage
from bot.usecases.admin import queries


class AdminPage(Notice, kind="AdminPage"):
    name: AdminPageName = "home"
    number: int = 0

    async def draw(self, reader: Reader) -> Screen:
        words, asking = reader.words, (reader.tx, reader.player)
        if self.name != "home":
            size = pages.PEOPLE_A_PAGE
            people = await queries.people(*asking, self.name, size + 1, self.number * size)
            return pages.people(words, self.name, people, self.number)
        figures, going_out = await queries.figures(*asking)
        # This page is still among the unsent.
        figures = figures._replace(unsent=max(figures.unsent - 1, 0))
        return pages.home(words, figures, reader.tx.hosting, going_out, reader.tx.now)


class PrivateBot(Notice, kind="PrivateBot"):
    async def draw(self, reader: Reader) -> Screen | None:
        me = reader.player
        if me.admission == "admitted":
            return None
        asked = me.admission == "asked" and bool(reader.tx.hosting.admins)
        return Screen(reader.words.html("private-bot", id=str(me.id), asked=asked))


class PersonMessage(Live, kind="PersonCard"):
    """With the panel "ban", it asks whether to. Only their request to join makes a sound."""

    person_id: int
    why: Literal["redraw", "open", "asked"] = "redraw"

    @property
    def subject(self) -> str:
        return f"person {self.person_id}"

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        person = await queries.person(reader.tx, reader.player, self.person_id)
        screen = pages.person_message(reader.words, person, confirming=message.panel == "ban")
        return Drawing(screen, alert="asked" in reasons)


class Announcement(Notice, kind="Announcement"):
    announcement_id: str

    async def draw(self, reader: Reader) -> Screen | None:
        text = await queries.announced(reader.tx, self.announcement_id)
        return await with_way_back(reader, Screen(as_sent(reader.words, text))) if text else None


class AnnouncementMessage(Live, kind="AnnouncementCard"):
    announcement_id: str
    why: Literal["redraw", "open"] = "redraw"

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        asking = reader.tx, reader.player
        found, people = await queries.announcement(*asking, self.announcement_id) or (None, 0)
        # A question gives way to the draft that answers it.
        if found is None or (found.state is State.DISCARDED and found.text is None):
            return Drawing(None)
        screen = for_admin(reader.words, found.id, found.text, found.state, people)
        return Drawing(screen, final=not screen.keyboard)
