"""The host's side of an invitation: making it, addressing it, changing it and withdrawing it."""

from typing import NamedTuple

from bot.model.changes import InvitationChanged
from bot.model.circles import Venue
from bot.model.invitations import ANYBODY, IN_GROUP_SECONDS, PENDING, Addressee, Invitation, State
from bot.model.people import Player
from bot.model.terms import TARGETS, Terms
from bot.storage import blocks, invitations, players, recipients, tallies
from bot.storage.chat import chats
from bot.storage.core.database import Transaction
from bot.usecases import limits
from bot.usecases.circles.member_checks import circle_of
from bot.usecases.guard import check_member, check_not_banned, use_case
from bot.usecases.invitations import delivering
from bot.usecases.invitations.lifecycle import WHY_NOT_OPEN, close, find, guest_of, note_details
from bot.usecases.refusals import Refusal, RefusedError, check_value, refuse_if
from engine.rules import Rules


class Challenged(NamedTuple):
    """`held_back` is a repeat that came too soon after the last, and was not delivered."""

    code: str
    held_back: bool = False


@use_case
async def challenge(
    tx: Transaction,
    host: Player,
    to: Addressee = ANYBODY,
    venue: Venue | None = None,
    target: int | None = None,
    rules: Rules | None = None,
) -> Challenged:
    """Make an invitation, or repeat the one that the host already has for this person or group."""
    await check_not_banned(tx, host.id)
    check_member(tx, host)
    check_value("target", target, (None, *TARGETS))
    guest_id = await _guest_id(tx, host, to)
    # A group's message would ring whoever it names.
    if venue and guest_id and host.id in await blocks.of_player(tx, guest_id):
        raise RefusedError(Refusal.NOT_IN_GROUP)
    if venue:
        await chats.add(tx, venue.group_id)
    if existing := await _existing(tx, host, to, guest_id, venue):
        return await _repeat(tx, existing, existing.terms.but(rules, target), venue)
    await limits.check_can_invite(tx, host.id)
    terms = host.terms.but(rules, target)
    # A bot cannot write first, and the host will need their hand.
    state = State.DRAFT if (await chats.get(tx, host.id)).parked else State.OPEN
    lapses_at = _lapse(tx) if venue and to == ANYBODY else None
    made = await invitations.add(tx, host.id, terms, to, venue, state=state, lapses_at=lapses_at)
    code = made.code
    await tx.record(InvitationChanged(code, "made"))
    await delivering.deliver(tx, code)
    return Challenged(code)


@use_case
async def address(tx: Transaction, host: Player, code: str, to: Addressee) -> Challenged:
    """Give a link that was for anybody to one person.

    If the host is challenging them already, that invitation takes this one's terms and its place.
    A link that somebody has opened stays as it is, and the person gets an invitation of their own.
    """
    link = await link_of(tx, host, code)
    if await recipients.responses(tx, code):
        return await challenge(tx, host, to, target=link.terms.target, rules=link.terms.rules)
    guest_id = await _guest_id(tx, host, to)
    if existing := await _existing(tx, host, to, guest_id, None):
        await close(tx, link, State.WITHDRAWN)
        return await _repeat(tx, existing, link.terms, None)
    await invitations.set_guest(tx, code, to)
    await tx.record(InvitationChanged(code, "addressed"))
    await delivering.deliver(tx, code)
    return Challenged(code)


@use_case
async def address_to_opponent(
    tx: Transaction, host: Player, code: str, opponent_id: int
) -> Challenged:
    return await address(tx, host, code, await past_opponent(tx, host, opponent_id))


async def past_opponent(tx: Transaction, host: Player, opponent_id: int) -> Addressee:
    """An id alone must not reach a stranger."""
    refuse_if(opponent_id not in await opponents_of(tx, host.id), Refusal.OPPONENT_GONE)
    await limits.check_still_here(tx, opponent_id)
    return Addressee(opponent_id)


@use_case
async def look_for_a_game(tx: Transaction, host: Player, group_id: int) -> str:
    """A challenge to a whole group, made from outside it. Returns its code."""
    await players.lock(tx, host.id)
    await circle_of(tx, host.id, group_id)
    for each in await invitations.pending_from(tx, host.id):
        if each.posted_in and each.posted_in.group_id == group_id and not each.addressed:
            return each.code
    # Each is a message that the whole group gets.
    lately = await invitations.has_posted(tx, host.id, group_id, tx.now - limits.POSTING_SECONDS)
    refuse_if(lately, Refusal.JUST_POSTED)
    return (await challenge(tx, host, venue=Venue(group_id))).code


@use_case
async def post_in_group(tx: Transaction, host: Player, code: str, venue: Venue) -> str:
    """Challenge a group on a link's terms, and return that invitation's code.

    The link stays as it is, since the host may have shared it already.
    """
    terms = (await link_of(tx, host, code)).terms
    return (await challenge(tx, host, venue=venue, target=terms.target, rules=terms.rules)).code


@use_case
async def change_terms(tx: Transaction, host: Player, code: str, terms: Terms) -> None:
    """Change an open challenge. The host's next one starts from the same terms."""
    invitation = await hosted(tx, host, code)
    refuse_if(invitation.rematch_of, Refusal.NOT_YOUR_INVITATION)
    check_value("target", terms.target, TARGETS)
    await _set_terms(tx, invitation, terms)
    await players.save_terms(tx, host.id, terms)


@use_case
async def change_length(tx: Transaction, host: Player, code: str, target: int) -> None:
    await change_terms(tx, host, code, (await hosted(tx, host, code)).terms._replace(target=target))


@use_case
async def withdraw(tx: Transaction, host: Player, code: str) -> None:
    await close(tx, await hosted(tx, host, code), State.WITHDRAWN)


async def hosted(tx: Transaction, host: Player, code: str) -> Invitation:
    """One of this host's open invitations."""
    await check_not_banned(tx, host.id)
    invitation = await find(tx, code)
    refuse_if(invitation.host_id != host.id, Refusal.NOT_YOUR_INVITATION)
    if invitation.state is not State.OPEN:
        raise RefusedError(WHY_NOT_OPEN[invitation.state])
    return invitation


async def link_of(tx: Transaction, host: Player, code: str) -> Invitation:
    """One of them that is still for anybody."""
    invitation = await hosted(tx, host, code)
    refuse_if(not invitation.is_link, Refusal.ALREADY_CHALLENGED)
    return invitation


async def opponents_of(tx: Transaction, host_id: int) -> dict[int, str]:
    """Names by id, of those whom a host has met and may challenge again."""
    met, blocked = await tallies.opponents(tx, host_id), await blocks.of_player(tx, host_id)
    return {player_id: name for player_id, name in met.items() if player_id not in blocked}


def _lapse(tx: Transaction) -> float:
    return tx.now + IN_GROUP_SECONDS


async def _guest_id(tx: Transaction, host: Player, to: Addressee) -> int | None:
    """Who is meant, as far as the bot knows: Telegram does not resolve usernames."""
    known = await players.by_username(tx, to.username) if to.username else None
    guest_id = known.id if known else to.id
    refuse_if(guest_id == host.id, Refusal.SELF_CHALLENGE)
    return guest_id


async def _existing(
    tx: Transaction, host: Player, to: Addressee, guest_id: int | None, venue: Venue | None
) -> Invitation | None:
    """One at a time for a person or a topic, so that repeating a command cannot pile them up."""
    if to == ANYBODY and venue is None:
        return None
    for invitation in await invitations.pending_from(tx, host.id):
        there = invitation.posted_in
        if invitation.rematch_of or (there and there[:2]) != (venue and venue[:2]):
            continue
        guest = await guest_of(tx, invitation)
        alike = (invitation.guest_id, invitation.guest_username) == (to.id, to.username)
        if alike or (guest and guest.id == guest_id):
            locked = await find(tx, invitation.code)
            return locked if locked.state in PENDING else None
    return None


async def _repeat(
    tx: Transaction, invitation: Invitation, terms: Terms, venue: Venue | None
) -> Challenged:
    await _set_terms(tx, invitation, terms)
    if venue:
        lapses_at = None if invitation.addressed else _lapse(tx)
        await invitations.change(tx, invitation.code, lapses_at=lapses_at, **venue._asdict())
        await note_details(tx, [invitation])
    return Challenged(invitation.code, held_back=not await delivering.repeat(tx, invitation))


async def _set_terms(tx: Transaction, invitation: Invitation, terms: Terms) -> None:
    if terms != invitation.terms:
        await invitations.set_terms(tx, invitation.code, terms)
        await note_details(tx, [invitation])
