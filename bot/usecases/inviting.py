"""The host's side of an invitation: making it, addressing it, changing it and withdrawing it."""

from bot.model.changes import InvitationChanged
from bot.model.terms import Terms
from bot.storage import blocks, invitations, match_lists, players
from bot.storage.database import Transaction
from bot.storage.invitations import Addressee, Invitation, State
from bot.storage.players import Player
from bot.usecases import limits
from bot.usecases.answering import check_open, check_still_here, close, deliver, find, reaches
from bot.usecases.guard import Context, use_case
from bot.usecases.refusals import Refusal, RefusedError, refuse_if

_INLINE_REUSE_SECONDS = 20


@use_case
async def challenge(
    tx: Transaction, context: Context, host: Player, to: Addressee, group_id: int | None = None
) -> str:
    """Returns the invitation's code. Outside a group, a guest who can be reached is invited."""
    context.check_member(host)
    # Telegram does not resolve usernames, but the bot may know this one.
    if to.username and (known := await players.by_username(tx, to.username)):
        to = Addressee(known.id, label=to.label)
    refuse_if(to.id == host.id, Refusal.SELF_CHALLENGE)
    invitation = None if group_id else await _standing_challenge(tx, host, to)
    if invitation is None:
        await limits.check_can_invite(tx, host.id)
        invitation = await invitations.add(tx, host.id, host.terms, to, group_id=group_id)
    if not group_id:
        await deliver(tx, invitation)
    return invitation.code


@use_case
async def challenge_inline(
    tx: Transaction, context: Context, host: Player, *, typing: bool
) -> Invitation:
    """Telegram asks at every keystroke, and does not say which invitations were really sent."""
    context.check_member(host)
    offered = [i for i in await invitations.open_from(tx, host.id) if i.inline]
    if typing and offered and tx.now - offered[0].created_at < _INLINE_REUSE_SECONDS:
        return offered[0]
    await limits.check_can_sit(tx, host.id, Refusal.TOO_MANY_MATCHES)
    for oldest in offered[limits.OPEN_INVITATIONS - 1 :]:
        await invitations.remove(tx, oldest.code)
    return await invitations.add(tx, host.id, host.terms, inline=True)


@use_case
async def address(tx: Transaction, host: Player, code: str, opponent_id: int) -> None:
    """Send a link that was for anybody to a past opponent."""
    invitation, to = await hosted(tx, host, code), Addressee(opponent_id)
    blocked = opponent_id in await blocks.of_player(tx, host.id)
    if blocked or not await match_lists.has_played(tx, host.id, opponent_id):
        raise RefusedError(Refusal.OPPONENT_GONE)
    await check_still_here(tx, opponent_id)
    if invitation.addressed or invitation.group_id or await _standing_challenge(tx, host, to):
        raise RefusedError(Refusal.ALREADY_CHALLENGED)
    await invitations.change(tx, code, guest_id=opponent_id)
    await deliver(tx, await find(tx, code))


@use_case
async def change_terms(tx: Transaction, host: Player, code: str, terms: Terms) -> None:
    """Change an open challenge. The host's next one starts from the same terms."""
    refuse_if((await hosted(tx, host, code)).rematch_of, Refusal.NOT_YOUR_INVITATION)
    await invitations.set_terms(tx, code, terms)
    await players.save_terms(tx, host.id, terms)
    await tx.record(InvitationChanged(code, "terms"))


@use_case
async def withdraw(tx: Transaction, host: Player, code: str) -> None:
    await close(tx, code, State.WITHDRAWN, (await hosted(tx, host, code)).guest_id)


@use_case
async def report_unreachable(tx: Transaction, guest_id: int) -> None:
    """A chat has turned out to be closed, so its challengers must pass the link on themselves."""
    for invitation in await invitations.open_to(tx, guest_id):
        if not invitation.group_id and not await reaches(tx, invitation):
            await tx.record(InvitationChanged(invitation.code, "unreachable"))


async def hosted(tx: Transaction, host: Player, code: str) -> Invitation:
    """One of this host's open invitations."""
    invitation = await find(tx, code)
    refuse_if(invitation.host_id != host.id, Refusal.NOT_YOUR_INVITATION)
    check_open(invitation)
    return invitation


async def _standing_challenge(tx: Transaction, host: Player, to: Addressee) -> Invitation | None:
    """One at a time to a person, so that repeating a command cannot ring their phone."""
    for invitation in await invitations.open_from(tx, host.id):
        same = (invitation.guest_id, invitation.guest_username) == (to.id, to.username)
        if invitation.addressed and same and not invitation.group_id:
            return invitation
    return None
