"""The host's side of an invitation: making it, addressing it, changing it and withdrawing it."""

from bot.storage import blocks, chats, invitations, match_lists, players
from bot.storage.database import Transaction
from bot.storage.invitations import ANYBODY, Addressee, Invitation, State
from bot.storage.players import NOT_PEOPLE, Player
from bot.usecases import limits
from bot.usecases.answering import check_open, check_still_here, deliver, find, reaches, refresh
from bot.usecases.notices import GroupCard, InvitationCard, post
from bot.usecases.refusals import Refusal, RefusedError
from engine.rules import Rules

_INLINE_REUSE_SECONDS = 20


async def challenge(tx: Transaction, host: Player, addressee: Addressee = ANYBODY) -> None:
    """Give the host a link. If it is for someone the bot can write to, tell them too."""
    addressee = await _identified(tx, host, addressee)
    invitation = await _standing_challenge(tx, host, addressee) or await _add(tx, host, addressee)
    await deliver(tx, invitation)
    await post(tx, host.id, InvitationCard(invitation.code))


async def challenge_in_group(
    tx: Transaction, host: Player, group_id: int, addressee: Addressee
) -> None:
    invitation = await _add(tx, host, await _identified(tx, host, addressee), group_id=group_id)
    await chats.add(tx, group_id)
    await chats.unpark(tx, group_id)
    await post(tx, group_id, GroupCard(invitation.code), alert=True)


async def challenge_inline(tx: Transaction, host: Player, *, typing: bool) -> Invitation:
    """Telegram asks at every keystroke, and does not say which invitations were really sent."""
    offered = [i for i in await invitations.open_from(tx, host.id) if i.inline]
    if typing and offered and tx.now - offered[0].created_at < _INLINE_REUSE_SECONDS:
        return offered[0]
    await limits.check_can_sit(tx, host.id, Refusal.TOO_MANY_MATCHES)
    for oldest in offered[limits.OPEN_INVITATIONS - 1 :]:
        await invitations.remove(tx, oldest.code)
    return await invitations.add(tx, host.id, host.rules, host.target, inline=True)


async def address(
    tx: Transaction, host: Player, code: str, opponent_id: int, message_id: int
) -> None:
    """Send a link that was for anybody to a past opponent."""
    invitation = await hosted(tx, host, code)
    known = {tally.opponent_id for tally in await past_opponents(tx, host.id)}
    if opponent_id not in known:
        raise RefusedError(Refusal.OPPONENT_GONE)
    await check_still_here(tx, opponent_id)
    addressee = Addressee(opponent_id)
    if (
        invitation.addressed
        or invitation.group_id
        or await _standing_challenge(tx, host, addressee)
    ):
        raise RefusedError(Refusal.ALREADY_CHALLENGED)
    await invitations.address(tx, code, addressee)
    await deliver(tx, await find(tx, code))
    await post(tx, host.id, InvitationCard(code), replacing=message_id)


async def change_terms(tx: Transaction, host: Player, code: str, rules: Rules, target: int) -> None:
    """Change an open challenge. The host's next one starts from the same terms."""
    invitation = await hosted(tx, host, code)
    if invitation.rematch_of:
        raise RefusedError(Refusal.NOT_YOUR_INVITATION)
    await invitations.set_terms(tx, code, rules, target)
    await players.save_terms(tx, host.id, rules, target)
    if invitation.group_id:
        await post(tx, invitation.group_id, GroupCard(code), replacing=invitation.group_message_id)


async def withdraw(tx: Transaction, host: Player, code: str) -> None:
    invitation = await hosted(tx, host, code)
    await invitations.close(tx, code, State.WITHDRAWN, invitation.guest_id)
    await refresh(tx, invitation)


async def hosted(tx: Transaction, host: Player, code: str) -> Invitation:
    """One of this host's open invitations."""
    invitation = await find(tx, code)
    if invitation.host_id != host.id:
        raise RefusedError(Refusal.NOT_YOUR_INVITATION)
    check_open(invitation)
    return invitation


async def past_opponents(tx: Transaction, player_id: int) -> list[match_lists.Tally]:
    unwanted = {*NOT_PEOPLE, *await blocks.of_player(tx, player_id)}
    return [t for t in await match_lists.tallies(tx, player_id) if t.opponent_id not in unwanted]


async def report_unreachable(tx: Transaction, guest_id: int) -> None:
    """A chat has turned out to be closed: its challengers' cards must say so, and give the link."""
    for invitation in await invitations.open_to(tx, guest_id):
        if not invitation.group_id and not await reaches(tx, invitation):
            await refresh(tx, invitation)


async def _add(
    tx: Transaction, host: Player, addressee: Addressee, *, group_id: int | None = None
) -> Invitation:
    await limits.check_can_invite(tx, host.id)
    return await invitations.add(tx, host.id, host.rules, host.target, addressee, group_id=group_id)


async def _identified(tx: Transaction, host: Player, addressee: Addressee) -> Addressee:
    """Telegram does not resolve usernames, but the bot may know this one."""
    if addressee.username and (known := await players.by_username(tx, addressee.username)):
        addressee = Addressee(known.id, label=addressee.label)
    if addressee.id == host.id:
        raise RefusedError(Refusal.SELF_CHALLENGE)
    return addressee


async def _standing_challenge(tx: Transaction, host: Player, to: Addressee) -> Invitation | None:
    """One at a time to a person, so that repeating a command cannot ring their phone."""
    for invitation in await invitations.open_from(tx, host.id):
        same = (invitation.guest_id, invitation.guest_username) == (to.id, to.username)
        if invitation.addressed and same and not invitation.group_id:
            return invitation
    return None
