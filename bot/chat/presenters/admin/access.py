"""A private bot's refusal, and the message on which admins decide about a person."""

from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens.admin import pages
from bot.chat.screens.screen import Screen
from bot.model.admin import Person, Status
from bot.model.people import Player
from bot.storage import bans, match_lists, players
from bot.storage.chat.live_messages import LiveMessage
from bot.usecases.guard import is_listed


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
        anew = bool(reasons - {"redraw"})
        if not (reader.is_admin and (anew or message.shown)):
            return None
        person = await self._person(reader)
        screen = pages.person_message(reader.words, person, confirming=message.panel == "ban")
        return Drawing(screen, anew=anew, alert="asked" in reasons, needed=anew)

    async def _person(self, reader: Reader) -> Person:
        player = await players.find(reader.tx, self.person_id)
        return Person(
            self.person_id,
            name=player.name if player else None,
            username=player.username if player else None,
            status=await self._status(reader, player),
            open_matches=len(await match_lists.open_except_practice(reader.tx, self.person_id)),
        )

    async def _status(self, reader: Reader, player: Player | None) -> Status:
        if await bans.has(reader.tx, self.person_id):
            return "banned"
        if self.person_id in reader.hosting.admins:
            return "admin"
        if player is None:
            return "unknown"
        return (
            "member" if is_listed(player, reader.hosting.members) else player.admission or "guest"
        )
