"""A private bot's refusal, and the message on which admins decide about a person."""

from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens.admin import pages
from bot.chat.screens.screen import Screen
from bot.storage.chat.live_messages import LiveMessage
from bot.usecases.admin import queries


class PrivateBot(Notice, kind="PrivateBot"):
    async def draw(self, reader: Reader) -> Screen | None:
        me = reader.player
        if me.admission == "admitted":
            return None
        asked = me.admission == "asked" and bool(reader.hosting.admins)
        return Screen(reader.words.html("private-bot", id=str(me.id), asked=asked))


class PersonMessage(Live, kind="PersonCard"):
    """With the panel "ban", it asks whether to. Only their request to join makes a sound."""

    person_id: int
    why: Literal["redraw", "open", "asked"] = "redraw"

    @property
    def subject(self) -> str:
        return f"person {self.person_id}"

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        person = await queries.person(reader.tx, reader.hosting, reader.player, self.person_id)
        screen = pages.person_message(reader.words, person, confirming=message.panel == "ban")
        return Drawing(screen, alert="asked" in reasons)
