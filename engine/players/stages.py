"""A style's weights worked out for each of tricks 1-12, so that a decision only looks them up."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engine.players.styles import Curve, Style
from engine.players.terms import ALL_FACES, RANKS, Pattern, Terms
from engine.tricks import EARLY_TRICKS

_UNSEEN_AT_FIRST = 35


class FaceWeights(NamedTuple):
    """The weights of `Style` that apply to one face. `ace` is the highest face of its suit."""

    suit: int
    ace: int
    points: int
    hold: float
    top: float
    length: float
    lead: float
    stands: float
    master_stands: float


@dataclass(frozen=True, slots=True)
class Stage:
    """The fields are those of `Style`, but for the first four.

    `odds` is the chance of drawing a face in time, by the copies unseen, and `mastery` goes by the
    higher cards unseen. `patterns` gives each meld's places, its points, and its weight by the
    number of cards that it lacks.
    """

    odds: tuple[float, float, float]
    patterns: tuple[tuple[int, int, tuple[float, ...]], ...]
    mastery: tuple[float, ...]
    faces: tuple[FaceWeights, ...]
    dis: float
    tempo: float
    hurry: float
    queue: float
    dis_hurry: float
    promise: float
    denial: float
    later: float


@cache
def stages(style: Style, terms: Terms) -> tuple[Stage, ...]:
    """Indexed by the tricks already played."""
    return tuple(_stage(style, terms, tricks) for tricks in range(EARLY_TRICKS))


def _stage(style: Style, terms: Terms, tricks: int) -> Stage:
    left, progress = EARLY_TRICKS - tricks, tricks / (EARLY_TRICKS - 1)

    def now(curve: Curve) -> float:
        first, last, rush = curve
        return first + (last - first) * progress + rush / left

    def by_gap(pattern: Pattern) -> tuple[float, ...]:
        hope = pattern.points * now(style.hope) * style.melds[pattern.meld]
        return pattern.points * now(style.ready), *(hope * weight for weight in style.gaps)

    def weights(face: int) -> FaceWeights:
        kind, suit = terms.kinds[face], face // RANKS
        trump = suit == terms.trump
        return FaceWeights(
            suit=suit,
            ace=RANKS * suit + RANKS - 1,
            points=terms.points[face],
            hold=now(style.hold[kind]),
            top=now(style.top[trump]),
            length=now(style.length[trump]),
            lead=now(style.lead[kind]),
            stands=style.stands[kind],
            master_stands=style.master_stands[trump],
        )

    # The last card goes to one player of the two, so it counts as half a draw.
    draws = left - 1 + terms.rules.last_card_melds / 2
    chance = draws / (_UNSEEN_AT_FIRST - 2 * tricks)
    return Stage(
        odds=(0.0, chance, chance * (2 - chance)),
        patterns=tuple((p.places, p.points, by_gap(p)) for p in terms.patterns),
        mastery=tuple(style.mastery**higher for higher in range(2 * RANKS)),
        faces=tuple(map(weights, range(len(ALL_FACES)))),
        dis=now(style.dis),
        tempo=now(style.tempo),
        hurry=now(style.hurry),
        queue=now(style.queue),
        dis_hurry=now(style.dis_hurry),
        promise=now(style.promise),
        denial=now(style.denial),
        # Below certainty, so that of two equal orders the richer meld comes first.
        later=min(now(style.later), 0.99),
    )
