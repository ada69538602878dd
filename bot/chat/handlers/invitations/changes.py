"""What an invitation's changes mean for the chats: every message that shows it is redrawn."""

from bot.chat.presenters import live
from bot.chat.presenters.invitations.contacts import UsernameCheck, close_picker
from bot.chat.presenters.invitations.message import InvitationMessage
from bot.chat.presenters.matches.games import Games
from bot.chat.presenters.matches.table import Table
from bot.chat.presenters.notices import post
from bot.model import changes
from bot.model.built_in import ERASED
from bot.model.invitations import Invitation, State
from bot.storage import invitations, players
from bot.storage.chat import chats, live_messages
from bot.storage.core.database import Transaction
from bot.usecases.invitations import queries
from bot.usecases.invitations.lifecycle import find, guest_of


async def show_change(tx: Transaction, change: changes.OfInvitations) -> None:
    match change:
        case changes.InvitationChanged(code, how):
            showing = await live.redraw_everywhere(tx, InvitationMessage(code))
            if how == "refused":
                host_id = (await find(tx, code)).host_id
                await live.show(tx, host_id, InvitationMessage(code, "declined"))
            elif how != "detail":
                await _follow(tx, await find(tx, code), showing)
        case changes.InvitationDue(code, chat_id, again):
            await _deliver(tx, await find(tx, code), chat_id, again=again)
        case changes.GameOffered(code, player_id):
            await live.show(tx, player_id, InvitationMessage(code, "offer"), "unasked")
        case changes.GuestChanged(player_id):
            await live.redraw(tx, player_id, Games())


async def bring_back(tx: Transaction, player_id: int) -> None:
    """After the tutorial, return to the challenge that it was started from, and to any others.

    One that they have accepted meanwhile has become a table.
    """
    messages = await live_messages.of_kind(tx, player_id, InvitationMessage.KIND)
    codes = [i.code for i in await queries.received(tx, await players.get(tx, player_id))]
    left = [code for code, message in messages.items() if message.panel == "learning"]
    for code in [*reversed(codes), *left]:
        found = await invitations.find(tx, code)
        if found and found.match_id and found.guest_id == player_id:
            await live.show(tx, player_id, InvitationMessage(code))
            await post(tx, player_id, Table(found.match_id, "resume"))
        else:
            await live.show(tx, player_id, InvitationMessage(code, "open"))


async def end_warm_up(tx: Transaction, player_id: int) -> None:
    """Return to a challenge that was left for a match against the computer, if it still waits."""
    messages = await live_messages.of_kind(tx, player_id, InvitationMessage.KIND)
    if left := {code for code, message in messages.items() if message.panel == "warming"}:
        for waiting in await queries.received(tx, await players.get(tx, player_id)):
            if waiting.code in left:
                await live.show(tx, player_id, InvitationMessage(waiting.code, "open"))


async def _follow(tx: Transaction, invitation: Invitation, showing: list[int]) -> None:
    host, guest = await players.get(tx, invitation.host_id), await guest_of(tx, invitation)
    if host.id != ERASED and (await chats.get(tx, host.id)).picker == invitation.code:
        await close_picker(tx, host.id, host.language)
    if invitation.state is State.ACCEPTED:
        await live.show(tx, host.id, InvitationMessage(invitation.code, "accepted"))
    elif invitation.state is State.DECLINED:
        await live.show(tx, host.id, InvitationMessage(invitation.code, "declined"))
    for chat_id in {host.id, *showing, *([guest.id] if guest else [])}:
        await live.redraw(tx, chat_id, Games())


async def _deliver(tx: Transaction, invitation: Invitation, chat_id: int, *, again: bool) -> None:
    message = InvitationMessage(invitation.code, "repeat" if again else "deliver")
    if venue := invitation.posted_in:
        await live.show_in(tx, venue, message)
        return
    if invitation.guest_username:
        await post(tx, chat_id, UsernameCheck())
    await live.show(tx, chat_id, message, "unasked")
