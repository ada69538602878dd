"""Cards, melds and moves as the small numbers that the networks read and rate.

A face is `6 * suit + rank`, with trump as suit 0, so that every deal looks alike. An action is a
face to play, a pattern to declare, or passing.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from engine.cards import Face, Rank, Suit
from engine.melds import Meld, Served, may_serve, shapes
from engine.rules import Rules
from engine.tricks import beats

RANKS, SUITS = len(Rank), len(Suit)
FACES = RANKS * SUITS
NONE = FACES
"""Stands for a face where there is no card."""
DIS = int(Rank.NINE)

# The Pinnacolo's suits come first, which leaves it three ways to lie.
_SUIT_ORDER = (Suit.SPADES, Suit.DIAMONDS, Suit.HEARTS, Suit.CLUBS)


@cache
def numbers(trump: Suit) -> dict[Face, int]:
    suits = sorted(_SUIT_ORDER, key=lambda suit: suit is not trump)
    return {Face(rank, suit): RANKS * suits.index(suit) + rank for suit in suits for rank in Rank}


FRESH = 1
"""A held card is this bit, and one more for each kind of declaration that it has served in."""
MARKS = {
    Meld.COMMON_MARRIAGE: 2,
    Meld.ROYAL_MARRIAGE: 2,
    Meld.PINNACOLO: 4,
    **{meld: 8 for meld in Meld if meld.family == "four"},
    Meld.RUN: 16,
    Meld.DOUBLE_PINOCHLE: 32,
    Meld.DIS: 64,
}


def card_code(served: Served) -> int:
    return FRESH + sum(MARKS[meld] for meld in served)


class Pattern(NamedTuple):
    """A meld, and the faces that make it."""

    meld: Meld
    faces: tuple[int, ...]

    @property
    def barred(self) -> int:
        """The marks that keep a card out of it."""
        olds = [old for old in Meld if not may_serve(frozenset([old]), self.meld)]
        # A plain marriage never meets a royal one, so the two can share a mark.
        return sum({MARKS[old] for old in olds})


def pattern_of(meld: Meld, faces: Iterable[Face], trump: Suit) -> Pattern:
    return Pattern(meld, tuple(sorted(numbers(trump)[face] for face in faces)))


@cache
def patterns_of(trump: Suit, rules: Rules) -> frozenset[Pattern]:
    return frozenset(pattern_of(meld, faces, trump) for faces, meld in shapes(trump, rules).items())


PATTERNS = sorted(
    {pattern for trump in Suit for pattern in patterns_of(trump, Rules(double_pinochle=True))},
    key=lambda pattern: (pattern.meld.points, pattern.faces),
)
PASS = FACES + len(PATTERNS)
ACTIONS = PASS + 1

COPIES = np.array([np.bincount(p.faces, minlength=FACES) for p in PATTERNS], dtype=np.uint8)
"""By pattern and face, how many copies the one needs of the other."""
MELD_POINTS = np.array([pattern.meld.points for pattern in PATTERNS], dtype=np.int16)

_IN_ORDER = list(numbers(Suit.SPADES))
BEATS = np.array(
    [[*(beats(reply, led, Suit.SPADES) for led in _IN_ORDER), False] for reply in _IN_ORDER]
    + [[False] * (FACES + 1)]
)
"""By reply and lead, either of which may be NONE."""


@cache
def face_points(rules: Rules, *, late: bool) -> tuple[int, ...]:
    return tuple(rules.points(face.rank, late=late) for face in _IN_ORDER)
