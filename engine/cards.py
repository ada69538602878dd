"""The 48 cards and their notation."""

import re
from collections import Counter
from enum import IntEnum, StrEnum
from typing import Literal, NamedTuple, Self

from engine.errors import NotationError


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Rank(IntEnum):
    """A greater rank wins the trick."""

    NINE = 0
    JACK = 1
    QUEEN = 2
    KING = 3
    TEN = 4
    ACE = 5


_RANK_LETTERS = "9JQKTA"
_CARD = re.compile(r"([9JQKTA])([SHDC])([12])")


class Face(NamedTuple):
    """What is printed on a card, and so all that tells it apart in the other player's hand."""

    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return _SPELLINGS[self]


class Card(NamedTuple):
    """One physical card. The two copies of a face are twins."""

    face: Face
    copy: int

    @property
    def rank(self) -> Rank:
        return self.face.rank

    @property
    def suit(self) -> Suit:
        return self.face.suit

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `QS1`, `qs1` or `10h2`."""
        found = _CARD.fullmatch(text.upper().replace("10", "T"))
        if not found:
            raise NotationError(
                f"{text[:20]!r} is not a card: write rank (A T K Q J 9), suit (S H D C) "
                "and copy (1 2), as in QS1"
            )
        rank, suit, copy = found.groups()
        return cls(_FACES_BY_NAME[rank + suit], int(copy))

    def __str__(self) -> str:
        return f"{_SPELLINGS[self.face]}{self.copy}"


FACES = tuple(Face(rank, suit) for suit in Suit for rank in reversed(Rank))
_SPELLINGS = {face: _RANK_LETTERS[face.rank] + face.suit for face in FACES}
_FACES_BY_NAME = {str(face): face for face in FACES}
PACK = tuple(Card(face, copy) for face in FACES for copy in (1, 2))
_CARDS_BY_NAME = {str(card): card for card in PACK}

Deck = tuple[Card, ...]
"""The whole pack in dealing order."""

Seat = Literal[0, 1]
SEATS: tuple[Seat, Seat] = (0, 1)


def other(seat: Seat) -> Seat:
    return 0 if seat else 1


def parse_deck(text: str) -> Deck:
    """Read 48 cards separated by spaces, each of them once."""
    # The pack's own cards where they will do, so that the decks in memory share them.
    deck = tuple(_CARDS_BY_NAME.get(word) or Card.parse(word) for word in text.split())
    if len(deck) != len(PACK):
        raise NotationError(f"a deck has {len(PACK)} cards, and this one has {len(deck)}")
    [(commonest, times)] = Counter(deck).most_common(1)
    if times > 1:
        missing = next(card for card in PACK if card not in deck)
        raise NotationError(f"the deck repeats {commonest} and lacks {missing}")
    return deck


def spell(cards: tuple[Card, ...]) -> str:
    return " ".join(map(str, cards))
