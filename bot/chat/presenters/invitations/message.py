"""An invitation's message, as each reader should now see it."""

from functools import partial
from typing import Literal

from bot.chat.presenters.circles.group_matches import scoreline_of
from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Reader
from bot.chat.screens.actions import ShowChallenge
from bot.chat.screens.circles import group_matches
from bot.chat.screens.invitations import guest as guest_screens
from bot.chat.screens.invitations import host as host_screens
from bot.chat.screens.invitations.offers import Offer, closed
from bot.chat.screens.screen import Screen
from bot.chat.screens.terms import terms_editor
from bot.model.built_in import ERASED
from bot.model.circles import Scoreline
from bot.model.invitations import PENDING, Invitation, State
from bot.storage import blocks, circles, invitations, match_lists, players, seats, tallies
from bot.storage.chat.live_messages import LiveMessage
from bot.storage.core.database import Transaction
from bot.usecases.circles.member_checks import is_member
from bot.usecases.invitations import delivering
from bot.usecases.invitations.answering import obstacle
from bot.wording.words import Words

Panel = Literal["terms", "opponents", "rules", "learning", "declined", "blocked"] | None
ANSWERED: tuple[Panel, ...] = ("declined", "blocked")
"""The reader has said no, to an invitation that may still be open to others."""


class InvitationMessage(Live, kind="InvitationCard"):
    """For its host, a guest, a group or an inline message.

    To `open` it is to ask for it. It is sent anew to `deliver` or `repeat` it, to `offer` it to
    a member of its group, and to tell the host that it was `declined`. A host who has no message
    gets one when it is `accepted`.
    """

    code: str
    why: Literal["redraw", "open", "deliver", "repeat", "offer", "accepted", "declined"] = "redraw"
    reports = True

    @property
    def subject(self) -> str:
        return self.code

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        invitation, chat_id = await invitations.find(reader.tx, self.code), reader.chat.id
        due = invitation is not None and await delivering.due_to(reader.tx, invitation) == chat_id
        # It may have closed, or changed hands, while it waited.
        reasons = reasons if due else reasons - {"deliver", "repeat"}
        reasons = reasons if invitation and invitation.state is State.OPEN else reasons - {"offer"}
        venue = invitation.posted_in if invitation and "offer" in reasons else None
        if venue and not await is_member(reader.tx, venue.group_id, chat_id):
            reasons = reasons - {"offer"}
        needed = bool(reasons - {"redraw"})
        if not (needed or message.shown):
            return None
        language = None
        if invitation is None:
            screen, final = Screen(reader.words_or(None).html("invitation-gone")), True
        else:
            host = await players.get(reader.tx, invitation.host_id)
            guest = await guest_name(reader.tx, invitation)
            terms, bot = invitation.terms, reader.bot_username
            offer = Offer(self.code, terms, bot, host.name, guest, invitation.lapses_at)
            if chat_id < 0:
                language = host.language or invitation.language
                screen, final = await _public(reader, invitation, offer, reader.words_or(language))
            else:
                private = _for_host if reader.player.id == host.id else _for_guest
                screen = await private(reader, invitation, offer, message.panel)
                awaited = screen.keyboard or message.panel == "learning"
                final = invitation.state not in PENDING and not awaited
        delivered = partial(delivering.note_delivered, code=self.code, chat_id=chat_id)
        # The app shows an offer of a rematch to whoever is still looking at the result.
        ended = invitation and invitation.rematch_of
        watching = await seats.in_app(reader.tx, ended) if ended else []
        return Drawing(
            screen,
            anew=bool(reasons - {"redraw", "accepted"}),
            alert=bool(reasons & {"deliver", "offer", "declined"})
            and "open" not in reasons
            and chat_id not in watching,
            needed=needed,
            final=final,
            language=language,
            on_shown=delivered if due else None,
        )


async def guest_name(tx: Transaction, invitation: Invitation) -> str | None:
    """What the host calls the guest. Until they have met, that is a label: see `Addressee`."""
    labelled = invitation.guest_label is not None and invitation.state is not State.ACCEPTED
    if labelled or invitation.guest_id is None:
        return invitation.guest_label
    guest = await players.find(tx, invitation.guest_id)
    return guest.name if guest else ""


async def _for_host(
    reader: Reader, invitation: Invitation, offer: Offer, panel: str | None
) -> Screen:
    tx, words = reader.tx, reader.words
    if invitation.state not in PENDING:
        return _closed(words, invitation, offer, "host")
    if panel == "terms":
        return terms_editor(words, offer.code, offer.terms, ShowChallenge(offer.code))
    if not invitation.is_link:
        delivery = await _delivery(tx, invitation)
        return host_screens.addressed(words, offer, delivery, rematch=bool(invitation.rematch_of))
    met = await reader.met()
    wanted = met.keys() - await blocks.of_player(tx, reader.player.id)
    records = [t for t in await tallies.of_player(tx, reader.player.id) if t.opponent_id in wanted]
    if panel == "opponents":
        return host_screens.opponent_list(words, offer, met, records)
    inline, groups = bool(reader.bot.supports_inline_queries), bool(reader.bot.can_join_groups)
    return host_screens.link(words, offer, met, records, inline=inline, groups=groups)


async def _delivery(tx: Transaction, invitation: Invitation) -> host_screens.Delivery:
    if venue := invitation.posted_in:
        return "posted" if invitation.delivered_to == venue.group_id else "unposted"
    chat_id = await delivering.destination(tx, invitation)
    if chat_id is None:
        return "unreachable"
    return "sent" if chat_id == invitation.delivered_to else "sending"


async def _for_guest(
    reader: Reader, invitation: Invitation, offer: Offer, panel: str | None
) -> Screen:
    tx, words, me = reader.tx, reader.words, reader.player
    playing = invitation.state is State.ACCEPTED and invitation.guest_id == me.id
    if panel in ANSWERED and not playing:
        return Screen(words.html("declined" if panel == "declined" else "declined-blocked"))
    if invitation.state not in PENDING:
        mine = invitation.guest_id == me.id
        screen = _closed(words, invitation, offer, "guest" if mine else "other")
        unwanted = {ERASED, *await blocks.of_player(tx, me.id)}
        # Or a pest could withdraw each challenge before it can be blocked.
        if mine and invitation.state is State.WITHDRAWN and invitation.host_id not in unwanted:
            return guest_screens.with_block(words, offer, screen)
        return screen
    if refusal := await obstacle(tx, invitation, me):
        return Screen(words.html(f"refused-{refusal}"))
    if panel == "rules":
        return guest_screens.rules(words, offer)
    venue = invitation.posted_in if invitation.lapses_at else None
    circle = (await circles.of_player(tx, me.id)).get(venue.group_id) if venue else None
    return guest_screens.private(
        words,
        offer,
        rematch=invitation.rematch_of is not None,
        for_group=invitation.venue is not None,
        newcomer=not await match_lists.has_played(tx, me.id),
        alerted_by=circle if circle and circle.alerts else None,
    )


async def _public(
    reader: Reader, invitation: Invitation, offer: Offer, words: Words
) -> tuple[Screen, bool]:
    """In the host's `words`. Also says whether it is final."""
    if invitation.state is State.DRAFT:
        return guest_screens.draft(words, offer), False
    if invitation.state is State.OPEN:
        if reader.chat.is_group:
            return guest_screens.in_group(words, offer, reader.chat.id), False
        return guest_screens.inline(words, offer), False
    if reader.chat.is_group and (match_id := invitation.match_id):
        gone = Scoreline(match_id, (offer.host, offer.guest or ""), (0, 0), over=True)
        match = await scoreline_of(reader.tx, match_id) or gone
        return group_matches.in_play(words, match, app=bool(reader.hosting.app_url)), match.over
    return _closed(words, invitation, offer, "other"), True


def _closed(
    words: Words, invitation: Invitation, offer: Offer, role: Literal["host", "guest", "other"]
) -> Screen:
    why: str = invitation.state
    if invitation.state is State.ABANDONED:
        why = "host-left" if invitation.host_id == ERASED else "guest-left"
    elif invitation.state is State.EXPIRED and invitation.lapses_at:
        why = "lapsed"
    return closed(words, offer, why, role)
