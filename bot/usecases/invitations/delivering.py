"""Getting an invitation to its guest or its group: now, or as soon as that is possible."""

from bot.model.changes import GameOffered, InvitationDue
from bot.model.invitations import Invitation, State
from bot.model.people import Player
from bot.storage import bans, blocks, circles, invitations, players, recipients
from bot.storage.chat import chats
from bot.storage.core.database import Transaction
from bot.usecases import limits
from bot.usecases.guard import use_case
from bot.usecases.invitations.lifecycle import close, find, guest_of, note_details

_REPEAT_AFTER_SECONDS = 3600


async def destination(tx: Transaction, invitation: Invitation) -> int | None:
    """The chat that it can go to now. To a host, being blocked looks like any closed chat."""
    if invitation.state is not State.OPEN:
        return None
    if venue := invitation.posted_in:
        return None if (await chats.get(tx, venue.group_id)).parked else venue.group_id
    guest = await guest_of(tx, invitation)
    if guest is None or guest.id == invitation.host_id or (await chats.get(tx, guest.id)).parked:
        return None
    unwanted = invitation.host_id in await blocks.of_player(tx, guest.id)
    return None if unwanted or await bans.has(tx, guest.id) else guest.id


async def due_to(tx: Transaction, invitation: Invitation) -> int | None:
    """Its destination, unless it is there already."""
    chat_id = await destination(tx, invitation)
    return None if chat_id == invitation.delivered_to else chat_id


async def deliver(tx: Transaction, code: str, *, again: bool = False) -> None:
    invitation = await find(tx, code)
    # A repeat that has yet to arrive stays one, whoever tries it next.
    repeating = invitation.repeated_at is not None and invitation.delivered_to is None
    if chat_id := await due_to(tx, invitation):
        if not invitation.posted_in:
            await recipients.note(tx, code, chat_id, "received")
        await tx.record(InvitationDue(code, chat_id, again or repeating))


async def repeat(tx: Transaction, invitation: Invitation) -> bool:
    """Deliver it once more, as its message may have been deleted. False if it is too soon."""
    chat_id = await destination(tx, invitation)
    if chat_id is not None and chat_id == invitation.delivered_to:
        last = invitation.repeated_at
        if last and tx.now - last < _REPEAT_AFTER_SECONDS and not invitation.posted_in:
            return False
        await invitations.change(tx, invitation.code, delivered_to=None, repeated_at=tx.now)
    await deliver(tx, invitation.code)
    return True


@use_case
async def note_delivered(tx: Transaction, code: str, chat_id: int) -> None:
    """Only now may its host be told that it was sent."""
    invitation = await invitations.find(tx, code)
    if invitation and await due_to(tx, invitation) == chat_id:
        await invitations.change(tx, code, delivered_to=chat_id)
        await note_details(tx, [invitation])
        if invitation.lapses_at:
            await _alert_members(tx, invitation, chat_id)


@use_case
async def deliver_to(tx: Transaction, player: Player) -> None:
    """Deliver all that has waited for this player."""
    hosts = set()
    for invitation in await invitations.pending_to(tx, player.id, player.username):
        if invitation.posted_in:
            continue
        if not invitation.rematch_of:
            # A contact and a username have turned out to be one person: the newer one stands.
            if invitation.host_id in hosts:
                await close(tx, invitation, State.WITHDRAWN)
                continue
            hosts.add(invitation.host_id)
        if await due_to(tx, invitation):
            await deliver(tx, invitation.code)


@use_case
async def try_again(tx: Transaction, code: str) -> None:
    """For what Telegram refused, as in a group where the bot was muted."""
    if await invitations.find(tx, code):
        await deliver(tx, code)


async def _alert_members(tx: Transaction, invitation: Invitation, group_id: int) -> None:
    host_id = invitation.host_id
    unwanted = {host_id, *await blocks.of_player(tx, host_id)}
    for member_id in await circles.to_alert(tx, group_id, tx.now - 3600 * limits.ALERT_HOURS):
        if member_id in unwanted or await players.find(tx, member_id) is None:
            continue
        shut = (await chats.get(tx, member_id)).parked or await bans.has(tx, member_id)
        if not (shut or host_id in await blocks.of_player(tx, member_id)):
            await circles.change(tx, group_id, member_id, alerted_at=tx.now)
            await recipients.note(tx, invitation.code, member_id, "received")
            await tx.record(GameOffered(invitation.code, member_id))
