"""What all the messages of an invitation share."""

from typing import NamedTuple

from markupsafe import Markup

from bot.chat.screens import links
from bot.chat.screens.screen import Screen, lines
from bot.chat.screens.terms import terms_text
from bot.chat.screens.words import Words
from bot.model.terms import Terms
from bot.wording import names


class Offer(NamedTuple):
    """`guest` is the name of the one person that it is for, or who took it up."""

    code: str
    terms: Terms
    bot_username: str
    host: str
    guest: str | None = None
    lapses_at: float | None = None

    @property
    def link(self) -> str:
        return links.start(self.bot_username, self.code)


def with_terms(words: Words, offer: Offer, *above: Markup | None) -> Markup:
    until = offer.lapses_at and words.html("open-until", date=words.day_and_time(offer.lapses_at))
    return lines(*above, "", terms_text(words, offer.terms), until or None)


def closed(words: Words, offer: Offer, why: str, role: str) -> Screen:
    """Why it is over, for its "host", its "guest" or any "other" reader."""
    name = offer.guest if role == "host" else offer.host
    if name is None and why == "declined":
        return Screen(words.html("link-declined"))
    return Screen(words.html(f"invitation-{why}", role=role, name=names.shown(name or "")))
