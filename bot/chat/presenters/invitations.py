"""Choosing the face of an invitation that a reader should see now."""

from typing import Literal

from bot.chat.presenters.notices import Notice, Reader
from bot.screens import invitations as screens
from bot.screens.actions import ShowChallenge
from bot.screens.screen import Screen
from bot.screens.terms import terms_editor
from bot.screens.words import words_for
from bot.storage import blocks, players, reports
from bot.storage.database import Transaction
from bot.storage.invitations import Invitation, State
from bot.storage.players import NOT_PEOPLE
from bot.usecases.answering import WHY_CLOSED, find, reaches


class InvitationCard(Notice):
    """An invitation as it stands, for its host or for a guest."""

    code: str
    side: Literal["", "terms", "opponents"] = ""
    reports = True

    async def draw(self, reader: Reader) -> Screen:
        tx, words, invitation = reader.tx, reader.words, await find(reader.tx, self.code)
        offer, rematch = await _offer(reader, invitation), invitation.rematch_of is not None
        if invitation.state is not State.OPEN:
            return await _closed(reader, invitation, offer)
        if reader.player.id != invitation.host_id:
            return screens.invitation(words, offer, rematch=rematch)
        if self.side == "terms":
            return terms_editor(words, offer.code, offer.terms, ShowChallenge(offer.code))
        if invitation.addressed:
            sent = invitation.delivered and await reaches(tx, invitation)
            reached = sent or invitation.group_id is not None
            return screens.addressed(words, offer, reached=reached, rematch=rematch)
        # A group would learn the name and the result of someone who may not be in it.
        opponents = {} if invitation.group_id else await _past_opponents(tx, invitation.host_id)
        if self.side == "opponents":
            return screens.opponent_list(words, offer, opponents)
        return screens.challenge(words, offer, opponents)


class GroupCard(Notice):
    """In the host's language."""

    code: str

    async def draw(self, reader: Reader) -> Screen:
        invitation = await find(reader.tx, self.code)
        words = words_for((await players.get(reader.tx, invitation.host_id)).language)
        offer = await _offer(reader, invitation)
        if invitation.state is State.OPEN:
            return screens.public(words, offer)
        return screens.public_status(words, offer.host, await _accepted_by(reader.tx, invitation))


async def guest_name(tx: Transaction, invitation: Invitation) -> str | None:
    """What the host calls the guest. Without a label they have met: see `Addressee`."""
    if invitation.guest_label is not None or invitation.guest_id is None:
        return invitation.guest_label
    return (await players.get(tx, invitation.guest_id)).name


async def _offer(reader: Reader, invitation: Invitation) -> screens.Offer:
    host = await players.get(reader.tx, invitation.host_id)
    guest = await guest_name(reader.tx, invitation)
    return screens.Offer(invitation.code, invitation.terms, reader.bot_username, host.name, guest)


async def _past_opponents(tx: Transaction, player_id: int) -> dict[int, str]:
    unwanted = {*NOT_PEOPLE, *await blocks.of_player(tx, player_id)}
    tallies = await reports.tallies(tx, player_id)
    return {t.opponent_id: t.opponent for t in tallies if t.opponent_id not in unwanted}


async def _closed(reader: Reader, invitation: Invitation, offer: screens.Offer) -> Screen:
    words, answered = reader.words, invitation.state in (State.ACCEPTED, State.DECLINED)
    if answered and reader.player.id == invitation.host_id:
        guest = await _accepted_by(reader.tx, invitation) or offer.guest
        if guest is None:
            return Screen(words.html("link-declined"))
        return screens.status(words, invitation.state, guest, host=True)
    if answered and reader.player.id == invitation.guest_id:
        return screens.status(words, invitation.state, offer.host, host=False)
    return Screen(words.html(f"refused-{WHY_CLOSED[invitation.state]}"))


async def _accepted_by(tx: Transaction, invitation: Invitation) -> str | None:
    if invitation.state is not State.ACCEPTED or invitation.guest_id is None:
        return None
    return (await players.get(tx, invitation.guest_id)).name
