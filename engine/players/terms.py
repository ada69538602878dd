"""Cards and melds as small integers, for players that try thousands of tricks a move.

A face is `6 * suit + rank`. A card is its face plus one higher bit for each kind of meld that it
has served in, so twins with the same past are the same number.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engine.cards import Face, Rank, Suit
from engine.melds import Meld, Served, may_serve, shapes
from engine.rules import Rules
from engine.tricks import beats

RANKS = len(Rank)
ALL_FACES = tuple(Face(rank, suit) for suit in Suit for rank in Rank)
NUMBER = {face: number for number, face in enumerate(ALL_FACES)}
FACE = 31
"""`card & FACE` is the card's face, and `card > FACE` says that it lies face up."""
MARK = {meld: FACE + 1 << place for place, meld in enumerate(Meld)}


class Pattern(NamedTuple):
    """One meld of a deal. `bars` holds the marks that keep a card from serving in it."""

    meld: Meld
    points: int
    faces: tuple[int, ...]
    mask: int
    mark: int
    bars: int


@dataclass(frozen=True, slots=True, eq=False)
class Terms:
    """What the trump and the house rules make of each face.

    `kinds` is a face's rank, plus six for a trump. `beats` is indexed by lead, then reply.
    """

    rules: Rules
    trump: int
    dis: int
    kinds: tuple[int, ...]
    points: tuple[int, ...]
    late_points: tuple[int, ...]
    beats: tuple[tuple[bool, ...], ...]
    patterns: tuple[Pattern, ...]


@cache
def terms_of(trump: Suit, rules: Rules) -> Terms:
    return Terms(
        rules=rules,
        trump=list(Suit).index(trump),
        dis=NUMBER[Face(Rank.NINE, trump)],
        kinds=tuple(face.rank + RANKS * (face.suit is trump) for face in ALL_FACES),
        points=tuple(rules.points(face.rank, late=False) for face in ALL_FACES),
        late_points=tuple(rules.points(face.rank, late=True) for face in ALL_FACES),
        beats=tuple(tuple(beats(reply, led, trump) for reply in ALL_FACES) for led in ALL_FACES),
        patterns=tuple(_pattern(shape, meld) for shape, meld in shapes(trump, rules).items()),
    )


def _pattern(shape: tuple[Face, ...], meld: Meld) -> Pattern:
    faces = tuple(NUMBER[face] for face in shape)
    bars = sum(MARK[old] for old in Meld if not may_serve(frozenset([old]), meld))
    return Pattern(meld, meld.points, faces, sum(1 << f for f in set(faces)), MARK[meld], bars)


def card_number(face: Face, served: Served) -> int:
    return NUMBER[face] + sum(MARK[meld] for meld in served)


@cache
def faces_in(mask: int) -> tuple[int, ...]:
    return tuple(face for face in range(len(ALL_FACES)) if mask >> face & 1)
