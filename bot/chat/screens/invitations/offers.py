"""What all the messages of an invitation share."""

from typing import NamedTuple

from markupsafe import Markup

from bot.chat.screens.screen import lines
from bot.chat.screens.terms import terms_text
from bot.chat.screens.words import Words
from bot.model import links
from bot.model.terms import Terms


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
