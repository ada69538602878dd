"""An invitation, as its host, its guest and a group see it."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote, urlencode

from markupsafe import Markup

from bot.model.terms import Terms
from bot.screens import actions, names
from bot.screens.screen import Button, InlineOffer, PickChat, Screen, in_rows, lines
from bot.screens.terms import length_rows, terms_text
from bot.screens.words import Words

_OPPONENTS_ON_CARD = 4
_OPPONENTS_LISTED = 60


class Offer(NamedTuple):
    """An open invitation. `guest` is the name of the one person it is for, if it is."""

    code: str
    terms: Terms
    bot_username: str
    host: str
    guest: str | None = None

    @property
    def link(self) -> str:
        return f"https://t.me/{self.bot_username}?start={self.code}"


def challenge(words: Words, offer: Offer, opponents: Mapping[int, str]) -> Screen:
    """The host's card for a link that anybody may use."""
    keyboard = [
        [_share(words, offer)],
        *_opponent_rows(words, offer, opponents, _OPPONENTS_ON_CARD),
    ]
    if len(opponents) > _OPPONENTS_ON_CARD:
        keyboard.append([words.button("all-opponents", actions.ShowOpponents(offer.code))])
    keyboard.append(
        [words.button("contacts", actions.OpenPage("picker")), words.button("in-chat", PickChat())]
    )
    text = lines(words.html("challenge", link=offer.link), "", terms_text(words, offer.terms))
    return Screen(text, keyboard + _host_rows(words, offer))


def addressed(words: Words, offer: Offer, *, reached: bool, rematch: bool) -> Screen:
    """The host's card for an invitation that is meant for one person."""
    key = "challenge-sent" if reached else "challenge-unreachable"
    title = words.html(key, name=names.shown(offer.guest or ""), link=offer.link)
    keyboard = [] if reached else [[_share(words, offer)]]
    keyboard += [[_withdraw(words, offer)]] if rematch else _host_rows(words, offer)
    return Screen(lines(title, "", terms_text(words, offer.terms)), keyboard)


def opponent_list(words: Words, offer: Offer, opponents: Mapping[int, str]) -> Screen:
    back = [words.button("back", actions.ShowChallenge(offer.code))]
    rows = _opponent_rows(words, offer, opponents, _OPPONENTS_LISTED)
    return Screen(words.html("opponents"), [*rows, back])


def picker(words: Words) -> Screen:
    return Screen(words.html("picker"), picker=words.plain("button-pick-contact"))


def invitation(words: Words, offer: Offer, *, rematch: bool) -> Screen:
    """The guest's card."""
    key = "invitation-rematch" if rematch else "invitation"
    keyboard = [
        [
            words.button("accept", actions.Accept(offer.code, offer.terms), "success"),
            words.button("decline", actions.Decline(offer.code)),
        ],
        [
            words.button("rules", actions.ShowRules(offer.terms)),
            words.button("block", actions.Block(offer.code)),
        ],
    ]
    title = words.html(key, name=names.shown(offer.host))
    return Screen(lines(title, "", terms_text(words, offer.terms)), keyboard)


def public(words: Words, offer: Offer) -> Screen:
    """For a group or the pair's own chat. The button opens the bot, as a hand needs it to."""
    title: Markup = words.html("invitation-public", name=names.shown(offer.host))
    if offer.guest is not None:
        title = words.html(
            "invitation-public-to", name=names.shown(offer.host), guest=names.shown(offer.guest)
        )
    accept = words.button("accept-in-private", offer.link, "success")
    return Screen(lines(title, "", terms_text(words, offer.terms)), [[accept]])


def inline(words: Words, offer: Offer) -> InlineOffer:
    summary = terms_text(words, offer.terms).splitlines()[0].striptags()
    return InlineOffer(words.plain("inline-title"), summary, public(words, offer), offer.code)


def status(words: Words, state: str, other_party: str, *, host: bool) -> Screen:
    """One line, for an invitation that the reader has nothing more to do with."""
    return Screen(words.html(f"invitation-{state}", name=names.shown(other_party), host=host))


def public_status(words: Words, host: str, guest: str | None) -> Screen:
    """What is left in a group. `guest` is who accepted, if anybody did."""
    if guest is None:
        return Screen(words.html("group-closed", name=names.shown(host)))
    return Screen(words.html("group-playing", name=names.shown(host), guest=names.shown(guest)))


def _share(words: Words, offer: Offer) -> Button:
    shared = {"url": offer.link, "text": words.plain("challenge-share-text")}
    address = f"https://t.me/share/url?{urlencode(shared, quote_via=quote)}"
    return words.button("share", address, "primary")


def _withdraw(words: Words, offer: Offer) -> Button:
    return words.button("withdraw", actions.Withdraw(offer.code))


def _host_rows(words: Words, offer: Offer) -> list[list[Button]]:
    return [
        *length_rows(words, offer.terms, lambda terms: actions.SetTerms(offer.code, terms)),
        [
            words.button("house-rules", actions.EditTerms(offer.code, offer.terms)),
            _withdraw(words, offer),
        ],
    ]


def _opponent_rows(
    words: Words, offer: Offer, opponents: Mapping[int, str], most: int
) -> list[list[Button]]:
    buttons = [
        words.button("opponent", actions.Address(offer.code, player_id), name=names.short(name))
        for player_id, name in list(opponents.items())[:most]
    ]
    return in_rows(buttons, 2)
