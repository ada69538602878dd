"""/games, which is a live message for as long as it names an invitation."""

from typing import Literal

from bot.chat.presenters.invitations.message import ANSWERED, InvitationMessage, guest_name
from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Reader
from bot.chat.screens.matches import lists
from bot.chat.screens.screen import Screen
from bot.model.invitations import Invitation, ListedInvitation
from bot.model.people import Player
from bot.storage import invitations, match_lists, players
from bot.storage.chat import live_messages
from bot.storage.chat.live_messages import LiveMessage
from bot.storage.core.database import Transaction
from bot.usecases.invitations.answering import obstacle


class Games(Live, kind="Games"):
    """With the panel "invitations", it lists those that the player has sent."""

    why: Literal["redraw", "open"] = "redraw"

    @property
    def subject(self) -> str:
        return "games"

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        tx, me, asked = reader.tx, reader.player, "open" in reasons
        if not (asked or message.shown):
            return None
        sent = await invitations.pending_from(tx, me.id)
        if sent and message.panel == "invitations":
            return Drawing(await sent_list(reader), anew=asked, needed=asked)
        challenges = [
            ListedInvitation(
                i.code, i.host_id, (await players.get(tx, i.host_id)).name, i.created_at
            )
            for i in await received(tx, me)
        ]
        playing = await match_lists.open_matches(tx, me.id)
        hosts = {i.player_id: i.name for i in challenges if i.player_id and i.name}
        met = await reader.met({m.opponent_id: m.opponent for m in playing} | hosts)
        screen = lists.games(reader.words, met, playing, challenges, len(sent))
        return Drawing(screen, anew=asked, needed=asked, final=not (sent or challenges))


async def sent_list(reader: Reader) -> Screen:
    listed = [
        ListedInvitation(
            i.code, i.guest_id, await guest_name(reader.tx, i), i.created_at, bool(i.posted_in)
        )
        for i in await invitations.pending_from(reader.tx, reader.player.id)
    ]
    met = await reader.met({i.player_id: i.name for i in listed if i.player_id and i.name})
    return lists.open_invitations(reader.words, met, listed)


async def received(tx: Transaction, player: Player) -> list[Invitation]:
    """Those that wait for the player's answer: addressed to them, or opened from a link."""
    found = {i.code: i for i in await invitations.pending_to(tx, player.id, player.username)}
    cards = await live_messages.of_kind(tx, player.id, InvitationMessage.KIND)
    opened = [code for code, card in cards.items() if card.panel not in ANSWERED]
    found |= {i.code: i for i in await invitations.pending_among(tx, opened)}
    answerable = [i for i in found.values() if await obstacle(tx, i, player) is None]
    return sorted(answerable, key=lambda invitation: -invitation.created_at)
