"""Finding an invitation, and ending it. Every end comes through `close`."""

from bot.model.built_in import ERASED
from bot.model.changes import InvitationChanged
from bot.model.invitations import Invitation, State
from bot.model.people import Player
from bot.storage import erasure, invitations, players, recipients
from bot.storage.chat import chats
from bot.storage.core.database import Transaction
from bot.usecases.guard import use_case
from bot.usecases.refusals import Refusal, RefusedError

WHY_NOT_OPEN = {
    State.DRAFT: Refusal.DRAFT_INVITATION,
    State.ACCEPTED: Refusal.USED_INVITATION,
    State.DECLINED: Refusal.USED_INVITATION,
    State.WITHDRAWN: Refusal.WITHDRAWN_INVITATION,
    State.EXPIRED: Refusal.EXPIRED_INVITATION,
    State.ABANDONED: Refusal.ABANDONED_INVITATION,
}


async def find(tx: Transaction, code: str) -> Invitation:
    invitation = await invitations.find(tx, code)
    if invitation is None:
        raise RefusedError(Refusal.UNKNOWN_INVITATION)
    return invitation


async def guest_of(tx: Transaction, invitation: Invitation) -> Player | None:
    """The one person that it is for, if there is one and the bot knows them."""
    if invitation.guest_username:
        return await players.by_username(tx, invitation.guest_username)
    return await players.find(tx, invitation.guest_id) if invitation.guest_id else None


async def close(
    tx: Transaction, invitation: Invitation, state: State, guest_id: int | None = None
) -> None:
    """From here on it is tied to a person, and no longer follows a username."""
    # One that was read from a list has no lock, and another worker may have closed it since.
    if (await find(tx, invitation.code)).state is not invitation.state:
        return
    if guest_id is None and (guest := await guest_of(tx, invitation)):
        guest_id = guest.id
    tied = {"guest_id": guest_id, "guest_username": None} if guest_id else {}
    await invitations.change(tx, invitation.code, state=state, **tied)
    await tx.record(InvitationChanged(invitation.code, "closed"))
    await recipients.stop_waiting(tx, invitation.code)


async def note_details(tx: Transaction, affected: list[Invitation]) -> None:
    """Something that they show, or depend on, has changed."""
    for invitation in affected:
        if await invitations.find(tx, invitation.code):
            await tx.record(InvitationChanged(invitation.code, "detail"))


@use_case
async def expire(tx: Transaction, code: str) -> None:
    """For a timer. It already reads as expired, from the end of its lifetime."""
    invitation = await invitations.find(tx, code)
    if invitation is None:  # It cannot be read, and should not stay due.
        await invitations.change(tx, code, state=State.EXPIRED)
    # Another worker may have closed it meanwhile.
    elif invitation.state is State.EXPIRED:
        await close(tx, invitation, State.EXPIRED)


@use_case
async def prune(tx: Transaction, code: str) -> None:
    """For one that has been closed for long enough."""
    if invitation := await invitations.find(tx, code):
        await note_details(tx, [invitation])
    await invitations.remove(tx, code)
    if invitation and invitation.host_id != ERASED:
        await _drop_if_never_started(tx, invitation.host_id)


async def _drop_if_never_started(tx: Transaction, player_id: int) -> None:
    """Someone known only from a challenge in a group cannot have asked to be forgotten."""
    if (await chats.get(tx, player_id)).was_opened or await invitations.has_hosted(tx, player_id):
        return
    await erasure.erase(tx, await players.get(tx, player_id))
    await chats.drop_if_abandoned(tx, player_id)
