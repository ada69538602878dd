"""/games, which is a live message for as long as it names an invitation."""

from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Reader
from bot.chat.screens.matches import lists
from bot.chat.screens.screen import Screen
from bot.model.invitations import ListedInvitation
from bot.storage.chat.live_messages import LiveMessage
from bot.usecases.invitations import queries as invitation_queries
from bot.usecases.matches import queries


class Games(Live, kind="Games"):
    """With the panel "invitations", it lists those that the player has sent."""

    why: Literal["redraw", "open"] = "redraw"

    @property
    def subject(self) -> str:
        return "games"

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        tx, me = reader.tx, reader.player
        sent = await invitation_queries.sent(tx, me.id)
        if sent and message.panel == "invitations":
            return Drawing(await sent_list(reader, sent))
        received = await invitation_queries.received(tx, me)
        playing = await queries.open_matches(tx, me.id)
        met = await reader.met({m.opponent_id: m.opponent for m in playing} | _names(received))
        screen = lists.games(reader.words, met, playing, received, len(sent))
        return Drawing(screen, final=not (sent or received))


async def sent_list(reader: Reader, sent: list[ListedInvitation]) -> Screen:
    return lists.open_invitations(reader.words, await reader.met(_names(sent)), sent)


def _names(listed: list[ListedInvitation]) -> dict[int, str]:
    return {each.player_id: each.name for each in listed if each.player_id and each.name}
