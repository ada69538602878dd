"""An invitation, as its host sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from bot.chat.screens import actions
from bot.chat.screens.invitations.offers import Offer, with_terms
from bot.chat.screens.labels import on_button, packed
from bot.chat.screens.screen import Button, PickChat, Picker, Screen, lines, paragraphs
from bot.chat.screens.terms import length_rows
from bot.chat.screens.words import Words, words_for
from bot.model import links
from bot.model.invitations import Delivery
from bot.model.languages import LANGUAGES
from bot.model.matches import Tally
from bot.wording import names

_OPPONENTS_SHOWN = 4
_OPPONENTS_LISTED = 60
_NAMESAKES_EXPLAINED = 20


def link(
    words: Words,
    offer: Offer,
    met: Mapping[int, str],
    tallies: Sequence[Tally],
    *,
    inline: bool,
    groups: bool,
) -> Screen:
    """For a link that anybody may use. BotFather decides whether `inline` and `groups` work."""
    opponents, namesakes = _opponents(words, offer, met, tallies, _OPPONENTS_SHOWN)
    keyboard = [[_share(words, offer)], *opponents]
    if len(tallies) > _OPPONENTS_SHOWN:
        keyboard.append([words.button("all-opponents", actions.ShowOpponents(offer.code))])
    keyboard.append([words.button("contacts", actions.PickContact(offer.code))])
    to_group = f"https://t.me/{offer.bot_username}?startgroup={offer.code}"
    elsewhere = [words.button("in-chat", PickChat(offer.code))] * inline
    elsewhere += [words.button("in-group", to_group)] * groups
    text = with_terms(words, offer, words.html("challenge", link=offer.link))
    rows = keyboard + packed(elsewhere) + _terms_rows(words, offer)
    return Screen(lines(text, *namesakes), rows)


def addressed(words: Words, offer: Offer, delivery: Delivery, *, rematch: bool) -> Screen:
    """For an invitation that is meant for one person, or for a group."""
    name = names.shown(offer.guest or "")
    title = words.html(f"challenge-{delivery}", name=name, link=offer.link)
    in_group = delivery in ("posted", "unposted")
    only_for = words.html("challenge-only-for", name=name) if in_group and name else None
    keyboard = [[_share(words, offer)]] if delivery in ("unreachable", "unposted") else []
    keyboard += [[_withdraw(words, offer)]] if rematch else _terms_rows(words, offer)
    return Screen(with_terms(words, offer, title, only_for), keyboard)


def with_refusals(words: Words, card: Screen, refusals: int) -> Screen:
    """First, since that line is the phone's notification."""
    news = words.html("link-refused", count=refusals) if refusals else None
    return replace(card, html=paragraphs([news], [card.html]))


def opponent_list(
    words: Words, offer: Offer, met: Mapping[int, str], tallies: Sequence[Tally]
) -> Screen:
    rows, namesakes = _opponents(words, offer, met, tallies, _OPPONENTS_LISTED)
    back = [words.button("back", actions.ShowChallenge(offer.code))]
    return Screen(lines(words.html("opponents"), *namesakes), [*rows, back])


def picker(words: Words) -> Screen:
    labels = Picker(words.plain("button-pick-contact"), words.plain("button-cancel"))
    return Screen(words.html("picker"), picker=labels)


def picker_closed(words: Words, *, chosen: bool) -> Screen:
    return Screen(words.html("picker-closed", chosen=chosen), closes_picker=True)


def cancels_picker(text: str) -> bool:
    """Such a button sends its label, in whichever language the player had then."""
    return text in _cancel_labels()


@cache
def _cancel_labels() -> set[str]:
    return {words_for(language).plain("button-cancel") for language in LANGUAGES}


def _share(words: Words, offer: Offer) -> Button:
    address = links.share(offer.link, words.plain("challenge-share-text"))
    return words.button("share", address, "primary")


def _withdraw(words: Words, offer: Offer) -> Button:
    return words.button("withdraw", actions.Withdraw(offer.code))


def _terms_rows(words: Words, offer: Offer) -> list[list[Button]]:
    return [
        *length_rows(words, offer.terms, lambda terms: actions.SetTerms(offer.code, terms)),
        [
            words.button("house-rules", actions.EditPart(offer.code, "", offer.terms)),
            _withdraw(words, offer),
        ],
    ]


def _opponents(
    words: Words, offer: Offer, met: Mapping[int, str], tallies: Sequence[Tally], most: int
) -> tuple[list[list[Button]], list[Markup]]:
    """Their buttons, and a line about each one who shares a name with another."""
    called = names.apart(met, (tally[:2] for tally in tallies))
    buttons, namesakes = [], []
    for opponent_id, name, won, lost, _, last_met in tallies[:most]:
        label = called[opponent_id]
        address = actions.Address(offer.code, opponent_id)
        buttons.append(on_button(words, "opponent", address, label))
        if label != names.short(name):
            date = words.day(last_met)
            namesakes.append(words.html("namesake", name=label, date=date, won=won, lost=lost))
    return packed(buttons), namesakes[:_NAMESAKES_EXPLAINED]
