"""Cards and melds as small integers, for players that try thousands of tricks a move.

A face is `6 * suit + rank`. A card is its face plus one higher bit for each kind of meld that it
has served in, so twins with the same past are the same number.
"""

from collections.abc import Iterator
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
    """One meld of a deal. `places` has a bit for each of its cards, unique in the deal."""

    meld: Meld
    points: int
    faces: tuple[int, ...]
    places: int
    mark: int


class Roles(dict[int, int]):
    """For each card, the places in melds that its past still lets it fill."""

    def __init__(self, patterns: tuple[Pattern, ...]) -> None:
        self._patterns = patterns

    def __missing__(self, card: int) -> int:
        face, served = card & FACE, frozenset(meld for meld in Meld if card & MARK[meld])
        self[card] = sum(
            1 << bits(pattern.places)[pattern.faces.index(face)]
            for pattern in self._patterns
            if face in pattern.faces and may_serve(served, pattern.meld)
        )
        return self[card]


class Uses(dict[int, tuple[tuple[int, int], ...]]):
    """A card's roles one by one: the pattern's number, and the bit of the place."""

    def __init__(self, patterns: tuple[Pattern, ...], roles: Roles) -> None:
        self._patterns, self._roles = patterns, roles

    def __missing__(self, card: int) -> tuple[tuple[int, int], ...]:
        places = (pattern.places & self._roles[card] for pattern in self._patterns)
        self[card] = tuple((number, place) for number, place in enumerate(places) if place)
        return self[card]


@dataclass(frozen=True, slots=True, eq=False)
class Terms:
    """What the trump and the house rules make of each face.

    `kinds` is a face's rank, plus six for a trump. `beats` is indexed by lead, then reply.
    `doubled` holds the first two places of the double pinochle; twins fill the two above them.
    """

    rules: Rules
    trump: int
    dis: int
    kinds: tuple[int, ...]
    points: tuple[int, ...]
    late_points: tuple[int, ...]
    beats: tuple[tuple[bool, ...], ...]
    patterns: tuple[Pattern, ...]
    place_faces: tuple[int, ...]
    roles: Roles
    uses: Uses
    doubled: int


@cache
def terms_of(trump: Suit, rules: Rules) -> Terms:
    patterns = tuple(_patterns(trump, rules))
    double = sum(p.places for p in patterns if p.meld is Meld.DOUBLE_PINOCHLE)
    roles = Roles(patterns)
    return Terms(
        rules=rules,
        trump=list(Suit).index(trump),
        dis=NUMBER[Face(Rank.NINE, trump)],
        kinds=tuple(face.rank + RANKS * (face.suit is trump) for face in ALL_FACES),
        points=tuple(rules.points(face.rank, late=False) for face in ALL_FACES),
        late_points=tuple(rules.points(face.rank, late=True) for face in ALL_FACES),
        beats=tuple(tuple(beats(reply, led, trump) for reply in ALL_FACES) for led in ALL_FACES),
        patterns=patterns,
        place_faces=tuple(face for pattern in patterns for face in pattern.faces),
        roles=roles,
        uses=Uses(patterns, roles),
        doubled=double & double >> 2,
    )


def _patterns(trump: Suit, rules: Rules) -> Iterator[Pattern]:
    first = 0
    for shape, meld in shapes(trump, rules).items():
        once = sorted({NUMBER[face] for face in shape})
        faces = tuple(once * (len(shape) // len(once)))
        yield Pattern(meld, meld.points, faces, 2 ** len(faces) - 1 << first, MARK[meld])
        first += len(faces)


def card_number(face: Face, served: Served) -> int:
    return NUMBER[face] + sum(MARK[meld] for meld in served)


@cache
def bits(mask: int) -> tuple[int, ...]:
    """Where a mask has ones. Cached, as the places of one meld or card make few masks."""
    return tuple(place for place in range(mask.bit_length()) if mask >> place & 1)
