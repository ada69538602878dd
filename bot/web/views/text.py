"""The catalogues' messages as plain text, which the page never reads as markup."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from bot.wording.cards import suit_order
from engine.cards import Card, Seat, Suit, other

Json = dict[str, Any]


@lru_cache(4000)
def plain(message: Markup) -> str:
    return message.striptags()


def in_order(cards: Iterable[Card], trump: Suit) -> list[str]:
    """As a hand is held."""
    suits = suit_order(trump)
    return list(map(str, sorted(cards, key=lambda c: (suits.index(c.suit), -c.rank, c.copy))))


def sides(near: Seat) -> dict[str, Seat]:
    """The seats by the page's names for them."""
    return {"mine": near, "theirs": other(near)}
