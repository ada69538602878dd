"""An invitation's message, as each reader should now see it."""

from functools import partial
from typing import Literal

from bot.chat.presenters.live import Drawing, Live
from bot.chat.presenters.notices import Reader
from bot.chat.screens import posters
from bot.chat.screens.actions import ShowChallenge
from bot.chat.screens.circles import group_matches
from bot.chat.screens.invitations import guest as guest_screens
from bot.chat.screens.invitations import host as host_screens
from bot.chat.screens.invitations.offers import Offer
from bot.chat.screens.meetings.absence import with_absence
from bot.chat.screens.screen import Screen
from bot.chat.screens.terms import terms_editor
from bot.chat.screens.words import Words
from bot.model.circles import Scoreline
from bot.model.invitations import PENDING, Invitation, State
from bot.pictures.posters.invitation import Strip
from bot.storage.chat.live_messages import LiveMessage
from bot.usecases.circles import queries as circle_queries
from bot.usecases.circles.member_checks import is_member
from bot.usecases.invitations import delivering, queries
from bot.usecases.matches import queries as match_queries
from bot.usecases.meetings.queries import guests_return
from bot.wording.invitations import Role, closed

Panel = Literal["terms", "lengths", "options", "opponents", "rules", "learning", "unasked"] | None
"""An `unasked` one is the usual card, for a reader who did not open it themselves."""


class InvitationMessage(Live, kind="InvitationCard"):
    """For its host, a guest, a group or an inline message.

    To `open` it is to ask for it. It is sent anew to `deliver` or `repeat` it, to `offer` it to
    a member of its group, and to tell the host that it was `declined`. A host who has no message
    gets one when it is `accepted`.
    """

    code: str
    why: Literal["redraw", "open", "deliver", "repeat", "offer", "accepted", "declined"] = "redraw"

    async def draw(self, reader: Reader, message: LiveMessage, reasons: set[str]) -> Drawing | None:
        tx, chat_id = reader.tx, reader.chat.id
        found = await queries.summary(tx, self.code)
        invitation = found.invitation if found else None
        due = invitation is not None and await delivering.due_to(tx, invitation) == chat_id
        # It may have closed, or changed hands, while it waited.
        reasons = reasons if due else reasons - {"deliver", "repeat"}
        if "offer" in reasons and not (invitation and await _still_on_offer(reader, invitation)):
            reasons = reasons - {"offer"}
        needed, anew = bool(reasons - {"redraw"}), bool(reasons - {"redraw", "accepted"})
        if not (needed or message.shown):
            return None
        if found is None:
            gone = Screen(reader.words_or(None).html("invitation-gone"))
            return Drawing(gone, anew, "declined" in reasons, needed, final=True)
        invitation, host, guest, language = found
        terms, bot = invitation.terms, reader.tx.hosting.bot_username
        offer = Offer(self.code, terms, bot, host, guest, invitation.lapses_at)
        if chat_id < 0:
            screen, final = await _public(reader, invitation, offer, reader.words_or(language))
        else:
            private = _for_host if reader.player.id == invitation.host_id else _for_guest
            screen, language = await private(reader, invitation, offer, message.panel), None
            usual = message.panel in (None, "unasked")
            if invitation.state is State.OPEN and screen.keyboard and usual:
                row = 0 if message.panel == "unasked" and reader.player.plays_in_app else None
                screen = reader.with_app(screen, "app-home", "invitation", self.code, row)
            pictured = bool(message.shown and message.shown.picture) and not anew
            screen = _with_picture(reader, invitation, offer, screen, pictured=pictured)
            awaited = screen.keyboard or message.panel == "learning"
            final = invitation.state not in PENDING and not awaited
        alert = bool(reasons & {"deliver", "offer", "declined"}) and "open" not in reasons
        alert = alert and not await queries.is_shown_in_app(tx, chat_id, invitation)
        delivered = partial(delivering.note_delivered, code=self.code, chat_id=chat_id)
        return Drawing(screen, anew, alert, needed, final, language, delivered if due else None)


def _with_picture(
    reader: Reader, invitation: Invitation, offer: Offer, screen: Screen, *, pictured: bool
) -> Screen:
    """A message that is `pictured` already can be edited only into another picture."""
    on_offer = invitation.state in PENDING and screen.keyboard and not invitation.rematch_of
    if on_offer and posters.wanted(reader.player.preferences):
        return posters.with_poster(screen, posters.invitation(reader.words, offer.host))
    strip = Strip(reader.words.plain("poster-game"))
    return posters.with_poster(screen, strip) if pictured else screen


async def _still_on_offer(reader: Reader, invitation: Invitation) -> bool | None:
    venue = invitation.posted_in
    is_open = invitation.state is State.OPEN
    return is_open and (not venue or await is_member(reader.tx, venue.group_id, reader.chat.id))


async def _for_host(
    reader: Reader, invitation: Invitation, offer: Offer, panel: str | None
) -> Screen:
    words = reader.words
    if invitation.state not in PENDING:
        return _closed(words, invitation, offer, "host")
    if panel == "terms":
        return terms_editor(words, offer.code, offer.terms, ShowChallenge(offer.code))
    if panel == "lengths":
        return host_screens.lengths(words, offer)
    delivery, opponents, refusals = await queries.for_host(reader.tx, reader.player, invitation)
    if not invitation.is_link:
        sent = host_screens.addressed(words, offer, delivery, rematch=bool(invitation.rematch_of))
        return with_absence(words, sent, offer.guest, await guests_return(reader.tx, invitation))
    met = await reader.met()
    if panel == "opponents":
        return host_screens.opponent_list(words, offer, met, opponents)
    if panel == "options":
        inline, groups = bool(reader.bot.supports_inline_queries), bool(reader.bot.can_join_groups)
        card = host_screens.options(words, offer, met, opponents, inline=inline, groups=groups)
    else:
        card = host_screens.link(words, offer, met, opponents)
    return host_screens.with_refusals(words, card, refusals)


async def _for_guest(
    reader: Reader, invitation: Invitation, offer: Offer, panel: str | None
) -> Screen:
    words, me = reader.words, reader.player
    response, obstacle, may_block, alerted_by = await queries.for_guest(reader.tx, me, invitation)
    mine = invitation.guest_id == me.id
    if response in ("declined", "blocked") and not (mine and invitation.state is State.ACCEPTED):
        return Screen(words.html("declined" if response == "declined" else "declined-blocked"))
    if invitation.state not in PENDING:
        screen = _closed(words, invitation, offer, "guest" if mine else "other")
        return guest_screens.with_block(words, offer, screen) if may_block else screen
    if obstacle:
        return Screen(words.html(f"refused-{obstacle}"))
    if panel == "rules":
        return guest_screens.rules(words, offer)
    return guest_screens.private(
        words,
        offer,
        rematch=invitation.rematch_of is not None,
        for_group=invitation.venue is not None,
        newcomer=not await match_queries.has_played(reader.tx, me.id),
        alerted_by=alerted_by,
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
        match = await circle_queries.scoreline(reader.tx, match_id) or gone
        return group_matches.in_play(words, match, reader.app), match.over
    return _closed(words, invitation, offer, "other"), True


def _closed(words: Words, invitation: Invitation, offer: Offer, role: Role) -> Screen:
    return Screen(words.html(closed(invitation, role, offer.host, offer.guest)))
