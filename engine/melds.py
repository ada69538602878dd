"""What can be declared, and when a declared card may serve again."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum
from functools import cache
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

from engine.cards import Card, Face, Rank, Suit
from engine.errors import Reason
from engine.rules import Rules


class Meld(Enum):
    """A kind of declaration, with its class (`family`) and its points."""

    DOUBLE_PINOCHLE = "double_pinochle", "pinochle", 300
    RUN = "run", "sequence", 150
    FOUR_ACES = "four_aces", "four", 100
    FOUR_KINGS = "four_kings", "four", 80
    FOUR_QUEENS = "four_queens", "four", 60
    ROYAL_MARRIAGE = "royal_marriage", "sequence", 40
    PINNACOLO = "pinnacolo", "pinochle", 40
    FOUR_JACKS = "four_jacks", "four", 40
    COMMON_MARRIAGE = "common_marriage", "sequence", 20
    DIS = "dis", "dis", 10

    def __init__(self, code: str, family: str, points: int) -> None:
        self.code = code
        self.family = family
        self.points = points


Served = frozenset[Meld]
"""The declarations that one physical card has been part of."""


class Held(NamedTuple):
    """A card in a hand. Once it has served in a declaration it lies face up."""

    card: Card
    served: Served = frozenset()


Shape = tuple[Face, ...]
"""The faces of a meld, sorted."""

_PINNACOLO = (Face(Rank.QUEEN, Suit.SPADES), Face(Rank.JACK, Suit.DIAMONDS))
_FOURS = {
    Rank.ACE: Meld.FOUR_ACES,
    Rank.KING: Meld.FOUR_KINGS,
    Rank.QUEEN: Meld.FOUR_QUEENS,
    Rank.JACK: Meld.FOUR_JACKS,
}


@cache
def shapes(trump: Suit, rules: Rules) -> Mapping[Shape, Meld]:
    """Every meld of a deal with this trump. The Dis is not a meld."""
    found: list[tuple[Iterable[Face], Meld]] = [
        ([Face(rank, trump) for rank in Rank if rank is not Rank.NINE], Meld.RUN),
        (_PINNACOLO, Meld.PINNACOLO),
    ]
    for suit in Suit:
        marriage = Meld.ROYAL_MARRIAGE if suit is trump else Meld.COMMON_MARRIAGE
        found.append(([Face(Rank.KING, suit), Face(Rank.QUEEN, suit)], marriage))
    found += [([Face(rank, suit) for suit in Suit], four) for rank, four in _FOURS.items()]
    if rules.double_pinochle:
        found.append((_PINNACOLO * 2, Meld.DOUBLE_PINOCHLE))
    return MappingProxyType({tuple(sorted(faces)): meld for faces, meld in found})


def meld_of(cards: Iterable[Card], trump: Suit, rules: Rules) -> Meld | None:
    return shapes(trump, rules).get(tuple(sorted(card.face for card in cards)))


def may_serve(served: Served, meld: Meld) -> bool:
    """A card serves again in another class, or in a meld of its own class that is worth more."""
    return all(old.family != meld.family or old.points < meld.points for old in served)


def reuse_refusal(histories: Sequence[Served], meld: Meld) -> Reason | None:
    """Why cards with these pasts cannot make this meld, if they cannot."""
    if all(histories):
        return Reason.NO_NEW_CARD
    if not all(may_serve(served, meld) for served in histories):
        return Reason.CARD_ALREADY_SERVED
    return None


def combinations(hand: Iterable[Card], trump: Suit, rules: Rules) -> Iterator[frozenset[Card]]:
    """Every set of these cards that has the shape of a meld, whatever their past."""
    twins: dict[Face, list[Card]] = {}
    for card in hand:
        twins.setdefault(card.face, []).append(card)
    for shape in shapes(trump, rules):
        if all(map(twins.__contains__, shape)):
            picks = map(frozenset, product(*(twins[face] for face in shape)))
            yield from (cards for cards in dict.fromkeys(picks) if len(cards) == len(shape))
