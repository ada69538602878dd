"""The guest's side of an invitation: getting it, answering it, and rematches."""

from contextlib import suppress

from bot.model.changes import InvitationChanged
from bot.model.terms import Terms
from bot.storage import blocks, chats, invitations, players
from bot.storage.database import Transaction
from bot.storage.invitations import Addressee, Invitation, State
from bot.storage.players import NOT_PEOPLE, Player
from bot.usecases import limits
from bot.usecases.guard import Context, use_case
from bot.usecases.player_match import finished_match_of
from bot.usecases.refusals import Refusal, RefusedError, refuse_if
from bot.usecases.starting import start_match
from engine.match import Match

WHY_CLOSED = {
    State.ACCEPTED: Refusal.USED_INVITATION,
    State.DECLINED: Refusal.USED_INVITATION,
    State.WITHDRAWN: Refusal.WITHDRAWN_INVITATION,
    State.EXPIRED: Refusal.EXPIRED_INVITATION,
}


@use_case
async def accept(tx: Transaction, context: Context, guest: Player, code: str, shown: Terms) -> None:
    """Start the match, provided that its terms are still those that were `shown`."""
    invitation = await open_to(tx, guest, code)
    refuse_if(shown != invitation.terms, Refusal.TERMS_CHANGED)
    await _take_up(tx, context, invitation, guest.id)


@use_case
async def decline(tx: Transaction, guest: Player, code: str) -> None:
    invitation = await open_to(tx, guest, code)
    # One member's no does not answer for a whole group.
    if invitation.addressed or not invitation.group_id:
        # Whoever turns a link down stays unnamed: the host may be a stranger.
        await close(tx, code, State.DECLINED, invitation.guest_id)


@use_case
async def block(tx: Transaction, guest: Player, code: str) -> None:
    """Works on a closed invitation too, or a pest could withdraw each one in time."""
    invitation = await find(tx, code)
    if invitation.host_id == guest.id or invitation.guest_id not in (None, guest.id):
        raise RefusedError(Refusal.NOT_YOUR_INVITATION)
    with suppress(RefusedError):
        await decline(tx, guest, code)
    await blocks.add(tx, guest.id, invitation.host_id)


@use_case
async def rematch(tx: Transaction, context: Context, player_id: int, match_id: str) -> str | None:
    """Offer another match on the same terms, and return the offer's code.

    It starts at once, and there is no code, if the opponent has offered it too or is the computer.
    """
    seated = await finished_match_of(tx, player_id, match_id)
    opponent_id, terms = seated.opponent.player_id, Terms(seated.match.rules, seated.match.target)
    if not seated.against_computer:
        await check_still_here(tx, opponent_id)
    if offer := await invitations.rematch_offer(tx, match_id):
        refuse_if(offer.state is State.ACCEPTED, Refusal.REMATCH_STARTED)
        refuse_if(offer.host_id == player_id, Refusal.REMATCH_OFFERED)
        await _take_up(tx, context, offer, player_id)
        return None
    to = Addressee(opponent_id)
    if seated.against_computer:
        await start_match(tx, context, Match(*terms), (player_id, opponent_id), asked_by=player_id)
        offer = await invitations.add(tx, player_id, terms, to, rematch_of=match_id)
        await invitations.change(tx, offer.code, state=State.ACCEPTED)
        return None
    await limits.check_can_invite(tx, player_id)
    offer = await invitations.add(tx, player_id, terms, to, rematch_of=match_id)
    await deliver(tx, offer)
    return offer.code


async def find(tx: Transaction, code: str) -> Invitation:
    invitation = await invitations.find(tx, code)
    if invitation is None:
        raise RefusedError(Refusal.UNKNOWN_INVITATION)
    return invitation


async def open_to(tx: Transaction, guest: Player, code: str) -> Invitation:
    """An invitation that this person may see and answer."""
    invitation = await find(tx, code)
    if invitation.state is State.ACCEPTED and invitation.guest_id == guest.id:
        raise RefusedError(Refusal.ALREADY_ACCEPTED)
    check_open(invitation)
    refuse_if(invitation.host_id == guest.id, Refusal.OWN_INVITATION)
    other_id = invitation.guest_id not in (None, guest.id)
    if other_id or invitation.guest_username not in (None, guest.username):
        raise RefusedError(Refusal.NOT_YOUR_INVITATION)
    refuse_if(invitation.host_id in await blocks.of_player(tx, guest.id), Refusal.BLOCKED_HOST)
    return invitation


def check_open(invitation: Invitation) -> None:
    if invitation.state is not State.OPEN:
        raise RefusedError(WHY_CLOSED[invitation.state])


async def check_still_here(tx: Transaction, player_id: int) -> None:
    """Also keeps them from being erased while they are invited."""
    if player_id in NOT_PEOPLE or await players.find(tx, player_id) is None:
        raise RefusedError(Refusal.OPPONENT_GONE)


async def reaches(tx: Transaction, invitation: Invitation) -> bool:
    """Whether the bot can write to the guest. A host is never told that they are blocked."""
    guest_id = invitation.guest_id
    if guest_id is None or await players.find(tx, guest_id) is None:
        return False
    parked = (await chats.get(tx, guest_id)).parked
    return not parked and invitation.host_id not in await blocks.of_player(tx, guest_id)


async def deliver(tx: Transaction, invitation: Invitation) -> None:
    """At most once."""
    if not invitation.delivered and await reaches(tx, invitation):
        await invitations.change(tx, invitation.code, delivered=True)
        await tx.record(InvitationChanged(invitation.code, "delivered"))


async def close(tx: Transaction, code: str, state: State, guest_id: int | None) -> None:
    await invitations.change(tx, code, state=state, guest_id=guest_id)
    await tx.record(InvitationChanged(code, "closed"))


async def _take_up(tx: Transaction, context: Context, offer: Invitation, guest_id: int) -> None:
    await check_still_here(tx, offer.host_id)
    await close(tx, offer.code, State.ACCEPTED, guest_id)
    match, pair = Match(*offer.terms), (offer.host_id, guest_id)
    await start_match(tx, context, match, pair, asked_by=guest_id, group_id=offer.group_id)
