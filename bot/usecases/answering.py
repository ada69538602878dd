"""The guest's side of an invitation: getting it, answering it, and rematches."""

from contextlib import suppress
from random import Random

from bot.storage import blocks, chats, invitations, players
from bot.storage.database import Transaction
from bot.storage.invitations import Addressee, Invitation, State
from bot.storage.players import NOT_PEOPLE, Player
from bot.usecases import limits, play
from bot.usecases.notices import GroupCard, InvitationCard, Line, post
from bot.usecases.player_match import PlayerMatch
from bot.usecases.refusals import Refusal, RefusedError
from engine.match import Match
from engine.rules import Rules
from engine.shuffle import deal_next

WHY_CLOSED = {
    State.ACCEPTED: Refusal.USED_INVITATION,
    State.DECLINED: Refusal.USED_INVITATION,
    State.WITHDRAWN: Refusal.WITHDRAWN_INVITATION,
    State.EXPIRED: Refusal.EXPIRED_INVITATION,
}


async def find(tx: Transaction, code: str) -> Invitation:
    invitation = await invitations.find(tx, code)
    if invitation is None:
        raise RefusedError(Refusal.UNKNOWN_INVITATION)
    return invitation


def check_open(invitation: Invitation) -> None:
    if invitation.state is not State.OPEN:
        raise RefusedError(WHY_CLOSED[invitation.state])


async def check_still_here(tx: Transaction, player_id: int) -> None:
    """Also keeps them from being erased while they are invited or seated."""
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
    if invitation.guest_id and not invitation.delivered and await reaches(tx, invitation):
        await invitations.note_delivered(tx, invitation.code)
        await post(tx, invitation.guest_id, InvitationCard(invitation.code), alert=True)


async def refresh(tx: Transaction, invitation: Invitation) -> None:
    """Redraw the invitation for its host, and in its group."""
    code = invitation.code
    await post(tx, invitation.host_id, InvitationCard(code), replacing=invitation.host_message_id)
    if invitation.group_id:
        await post(tx, invitation.group_id, GroupCard(code), replacing=invitation.group_message_id)


async def show(tx: Transaction, guest: Player, code: str) -> None:
    await _open_to(tx, guest, code)
    await post(tx, guest.id, InvitationCard(code))


async def accept(
    tx: Transaction,
    guest: Player,
    code: str,
    shown: tuple[Rules, int],
    message_id: int,
    chance: Random,
) -> None:
    """Start the match, provided that its rules and target are still those that were `shown`."""
    invitation = await _open_to(tx, guest, code)
    await post(tx, guest.id, InvitationCard(code), replacing=message_id)
    if shown != (invitation.rules, invitation.target):
        raise RefusedError(Refusal.TERMS_CHANGED)
    await _start(tx, invitation, guest.id, chance)


async def decline(tx: Transaction, guest: Player, code: str, message_id: int) -> None:
    invitation = await _open_to(tx, guest, code)
    await post(tx, guest.id, Line("declined"), replacing=message_id)
    # One member's no does not answer for a whole group.
    if invitation.addressed or not invitation.group_id:
        # Whoever turns a link down stays unnamed: the host may be a stranger.
        await invitations.close(tx, code, State.DECLINED, invitation.guest_id)
        await refresh(tx, invitation)


async def block(tx: Transaction, guest: Player, code: str, message_id: int) -> None:
    """Works on a closed invitation too, or a pest could withdraw each one in time."""
    invitation = await find(tx, code)
    if invitation.host_id == guest.id or invitation.guest_id not in (None, guest.id):
        raise RefusedError(Refusal.NOT_YOUR_INVITATION)
    with suppress(RefusedError):
        await decline(tx, guest, code, message_id)
    await blocks.add(tx, guest.id, invitation.host_id)
    await post(tx, guest.id, Line("declined-blocked"), replacing=message_id)


async def rematch(tx: Transaction, sitting: PlayerMatch, chance: Random) -> None:
    """Offer another match on the same terms. If the opponent has offered it too, it starts."""
    sitting.check_over()
    me, opponent = sitting.me.player_id, sitting.opponent.player_id
    await check_still_here(tx, opponent)
    offer = await invitations.rematch_offer(tx, sitting.match_id)
    if offer is None:
        await limits.check_can_invite(tx, me)
        rules, target = sitting.match.rules, sitting.match.target
        offer = await invitations.add(
            tx, me, rules, target, Addressee(opponent), rematch_of=sitting.match_id
        )
        await post(tx, me, InvitationCard(offer.code))
        await deliver(tx, offer)
    elif offer.state is State.ACCEPTED:
        raise RefusedError(Refusal.REMATCH_STARTED)
    elif offer.host_id == me:
        raise RefusedError(Refusal.REMATCH_OFFERED)
    else:
        await _start(tx, offer, me, chance)


async def _open_to(tx: Transaction, guest: Player, code: str) -> Invitation:
    invitation = await find(tx, code)
    if invitation.state is State.ACCEPTED and invitation.guest_id == guest.id:
        raise RefusedError(Refusal.ALREADY_ACCEPTED)
    check_open(invitation)
    if invitation.host_id == guest.id:
        raise RefusedError(Refusal.OWN_INVITATION)
    other_id = invitation.guest_id not in (None, guest.id)
    if other_id or invitation.guest_username not in (None, guest.username):
        raise RefusedError(Refusal.NOT_YOUR_INVITATION)
    if invitation.host_id in await blocks.of_player(tx, guest.id):
        raise RefusedError(Refusal.BLOCKED_HOST)
    return invitation


async def _start(tx: Transaction, invitation: Invitation, guest_id: int, chance: Random) -> None:
    await check_still_here(tx, invitation.host_id)
    await limits.check_can_sit(tx, guest_id, Refusal.TOO_MANY_MATCHES)
    await limits.check_can_sit(tx, invitation.host_id, Refusal.HOST_TOO_BUSY)
    await invitations.close(tx, invitation.code, State.ACCEPTED, guest_id)
    await refresh(tx, invitation)
    match = deal_next(Match(invitation.rules, invitation.target), chance)
    await play.start(tx, match, invitation.host_id, guest_id, invitation.group_id)
