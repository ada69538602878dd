"""Challenging someone, answering a challenge, and rematches."""

from random import Random

from bot.storage import invitations, players
from bot.storage.database import Transaction
from bot.storage.invitations import Invitation, State
from bot.storage.players import Player
from bot.tables import limits, play
from bot.tables.notices import InvitationCard, post
from bot.tables.refusals import Refusal, RefusedError
from bot.tables.sitting import Sitting
from engine.match import Match
from engine.rules import Rules


async def challenge(tx: Transaction, host: Player) -> None:
    await limits.check_can_invite(tx, host.id)
    code = await invitations.add(tx, host.id, host.rules, host.target)
    await post(tx, host.id, InvitationCard(code))


async def change_terms(
    tx: Transaction, host: Player, code: str, rules: Rules, target: int, message_id: int
) -> None:
    """Change an open challenge. The host's next one starts from the same terms."""
    invitation = await _find(tx, code)
    if invitation.host_id != host.id or invitation.rematch_of:
        raise RefusedError(Refusal.NOT_YOUR_INVITATION)
    if invitation.state is not State.OPEN:
        raise RefusedError(Refusal.USED_INVITATION)
    await invitations.set_terms(tx, code, rules, target)
    await players.save_terms(tx, host.id, rules, target)
    await post(tx, host.id, InvitationCard(code), replacing=message_id)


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
    await invitations.close(tx, code, State.DECLINED, guest.id)
    await post(tx, guest.id, InvitationCard(code), replacing=message_id)
    await _update_host(tx, invitation)


async def rematch(tx: Transaction, sitting: Sitting, chance: Random) -> None:
    """Offer another match on the same terms. If the opponent has offered it too, it starts."""
    sitting.check_over()
    me, opponent = sitting.me.player_id, sitting.opponent.player_id
    offer = await invitations.rematch_offer(tx, sitting.match_id)
    if offer is None:
        await limits.check_can_invite(tx, me)
        rules, target = sitting.match.rules, sitting.match.target
        code = await invitations.add(
            tx, me, rules, target, guest_id=opponent, rematch_of=sitting.match_id
        )
        await post(tx, me, InvitationCard(code))
        await post(tx, opponent, InvitationCard(code), alert=True)
    elif offer.state is State.ACCEPTED:
        raise RefusedError(Refusal.REMATCH_STARTED)
    elif offer.host_id == me:
        raise RefusedError(Refusal.REMATCH_OFFERED)
    else:
        await _start(tx, offer, me, chance)


async def _find(tx: Transaction, code: str) -> Invitation:
    invitation = await invitations.find(tx, code)
    if invitation is None:
        raise RefusedError(Refusal.UNKNOWN_INVITATION)
    return invitation


async def _open_to(tx: Transaction, guest: Player, code: str) -> Invitation:
    invitation = await _find(tx, code)
    if invitation.state is State.ACCEPTED and invitation.guest_id == guest.id:
        raise RefusedError(Refusal.ALREADY_ACCEPTED)
    if invitation.state is not State.OPEN:
        raise RefusedError(Refusal.USED_INVITATION)
    if invitation.host_id == guest.id:
        raise RefusedError(Refusal.OWN_INVITATION)
    if invitation.guest_id not in (None, guest.id):
        raise RefusedError(Refusal.NOT_YOUR_INVITATION)
    return invitation


async def _start(tx: Transaction, invitation: Invitation, guest_id: int, chance: Random) -> None:
    await limits.check_can_sit(tx, guest_id, Refusal.TOO_MANY_MATCHES)
    await limits.check_can_sit(tx, invitation.host_id, Refusal.HOST_TOO_BUSY)
    await invitations.close(tx, invitation.code, State.ACCEPTED, guest_id)
    await _update_host(tx, invitation)
    match = Match(invitation.rules, invitation.target)
    await play.start(tx, match, invitation.host_id, guest_id, chance)


async def _update_host(tx: Transaction, invitation: Invitation) -> None:
    card = InvitationCard(invitation.code)
    await post(tx, invitation.host_id, card, replacing=invitation.host_message_id)
