"""An invitation, as those who may accept it see it: in private, in a group, or inline."""

from dataclasses import replace

from bot.chat.screens import actions
from bot.chat.screens.invitations.offers import Offer, with_terms
from bot.chat.screens.people import menus
from bot.chat.screens.screen import InlineOffer, Screen, lines
from bot.chat.screens.words import Words
from bot.model.circles import Circle
from bot.wording import names
from bot.wording.rules import terms_summary


def private(
    words: Words,
    offer: Offer,
    *,
    rematch: bool,
    for_group: bool,
    newcomer: bool,
    alerted_by: Circle | None = None,
) -> Screen:
    """`alerted_by` is the group of an open challenge, if the reader has asked for its alerts."""
    code = offer.code
    accept = words.button("accept", actions.Accept(code, offer.terms), "success")
    keyboard = [
        [accept, words.button("decline", actions.Decline(code))],
        *[[words.button("tutorial", actions.Learn(code))]] * newcomer,
        [
            words.button("rules", actions.ReadRules(code)),
            words.button("block", actions.Block(code)),
        ],
    ]
    host = names.shown(offer.host)
    title = words.html("invitation-rematch" if rematch else "invitation", name=host)
    if alerted_by:
        title = words.html("game-offered", name=host, group=names.of_group(words, alerted_by.title))
        keyboard.append([words.button("alerts-off", actions.SetAlerts(alerted_by.id, 0))])
    seen = words.html("invitation-for-group") if for_group else None
    return Screen(with_terms(words, offer, title, seen), keyboard)


def rules(words: Words, offer: Offer) -> Screen:
    back = words.button("back-to-challenge", actions.ShowChallenge(offer.code), "primary")
    return replace(menus.rules(words, offer.terms.rules), keyboard=[[back]])


def with_block(words: Words, offer: Offer, screen: Screen) -> Screen:
    return replace(screen, keyboard=[[words.button("block", actions.Block(offer.code))]])


def draft(words: Words, offer: Offer) -> Screen:
    start = words.button("start-and-challenge", offer.link, "primary")
    return Screen(words.html("group-draft", name=names.shown(offer.host)), [[start]])


def in_group(words: Words, offer: Offer, group_id: int) -> Screen:
    if offer.guest is not None:
        return _public(words, offer, "invitation-public-to")
    screen = _public(words, offer, "invitation-public")
    alerts = words.button("alerts-on", actions.SetAlerts(group_id, 1))
    return replace(screen, keyboard=[*screen.keyboard, [alerts]])


def inline(words: Words, offer: Offer) -> Screen:
    """It names no guest, as anybody may be reading. Nor can the bot always edit it afterwards."""
    key = "invitation-public" if offer.guest is None else "invitation-reserved"
    screen = _public(words, offer, key)
    return replace(screen, html=lines(screen.html, words.html("inline-may-be-old")))


def inline_offer(words: Words, offer: Offer) -> InlineOffer:
    title, changed = terms_summary(words, offer.terms)
    summary = " ".join([words.plain("the-game"), words.text(title), *changed])
    return InlineOffer(words.plain("inline-title"), summary, inline(words, offer), offer.code)


def _public(words: Words, offer: Offer, key: str) -> Screen:
    """Its button opens the bot, as a hand needs it to."""
    title = words.html(key, name=names.shown(offer.host), guest=names.shown(offer.guest or ""))
    accept = words.button("accept-in-private", offer.link, "success")
    return Screen(with_terms(words, offer, title), [[accept]])
