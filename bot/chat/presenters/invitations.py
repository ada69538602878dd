"""Choosing the face of an invitation that a reader should see now."""

from bot.chat.presenters.pages import guest_name
from bot.screens import invitations as screens
from bot.screens.actions import ShowChallenge, Terms
from bot.screens.screen import Screen
from bot.screens.terms import terms_editor
from bot.screens.words import Words, words_for
from bot.storage import players
from bot.storage.database import Transaction
from bot.storage.invitations import Invitation, State
from bot.storage.players import Player
from bot.usecases.answering import WHY_CLOSED, find, reaches
from bot.usecases.inviting import past_opponents
from bot.usecases.notices import InvitationCard


async def private_card(
    tx: Transaction, words: Words, reader: Player, card: InvitationCard, bot_username: str
) -> Screen:
    invitation = await find(tx, card.code)
    offer = await _offer(tx, invitation, bot_username)
    is_host, rematch = reader.id == invitation.host_id, invitation.rematch_of is not None
    if invitation.state is not State.OPEN:
        return await _closed(tx, words, reader, invitation, offer)
    if not is_host:
        return screens.invitation(words, offer, rematch=rematch)
    if card.side == "terms":
        return terms_editor(words, offer.code, offer.terms, ShowChallenge(offer.code))
    if invitation.addressed:
        sent = invitation.delivered and await reaches(tx, invitation)
        reached = sent or invitation.group_id is not None
        return screens.addressed(words, offer, reached=reached, rematch=rematch)
    # A group would learn the name and the result of someone who may not be in it.
    past = [] if invitation.group_id else await past_opponents(tx, reader.id)
    opponents = {tally.opponent_id: tally.opponent for tally in past}
    if card.side == "opponents":
        return screens.opponent_list(words, offer, opponents)
    return screens.challenge(words, offer, opponents)


async def group_card(tx: Transaction, code: str, bot_username: str) -> Screen:
    """In the host's language."""
    invitation = await find(tx, code)
    words = words_for((await players.get(tx, invitation.host_id)).language)
    offer = await _offer(tx, invitation, bot_username)
    if invitation.state is State.OPEN:
        return screens.public(words, offer)
    return screens.public_status(words, offer.host, await _accepted_by(tx, invitation))


async def _offer(tx: Transaction, invitation: Invitation, bot_username: str) -> screens.Offer:
    host = await players.get(tx, invitation.host_id)
    terms = Terms(invitation.rules, invitation.target)
    guest = await guest_name(tx, invitation)
    return screens.Offer(invitation.code, terms, bot_username, host.name, guest)


async def _closed(
    tx: Transaction, words: Words, reader: Player, invitation: Invitation, offer: screens.Offer
) -> Screen:
    answered = invitation.state in (State.ACCEPTED, State.DECLINED)
    if answered and reader.id == invitation.host_id:
        guest = await _accepted_by(tx, invitation) or offer.guest
        if guest is None:
            return Screen(words.html("link-declined"))
        return screens.status(words, invitation.state, guest, host=True)
    if answered and reader.id == invitation.guest_id:
        return screens.status(words, invitation.state, offer.host, host=False)
    return Screen(words.html(f"refused-{WHY_CLOSED[invitation.state]}"))


async def _accepted_by(tx: Transaction, invitation: Invitation) -> str | None:
    if invitation.state is not State.ACCEPTED or invitation.guest_id is None:
        return None
    return (await players.get(tx, invitation.guest_id)).name
