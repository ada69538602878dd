"""A style's weights worked out for each of tricks 1-12, so that a decision only looks them up."""

from dataclasses import dataclass
from functools import cache

from engine.players.styles import Curve, Style
from engine.players.terms import Pattern, Terms
from engine.tricks import EARLY_TRICKS

_UNSEEN_AT_FIRST = 35


@dataclass(frozen=True, slots=True)
class Stage:
    """The fields are those of `Style`, but for two.

    `odds` is the chance of drawing a face in time, by the copies unseen. `patterns` gives each
    meld's places, its points, and its weight by the number of cards that it lacks.
    """

    odds: tuple[float, float, float]
    patterns: tuple[tuple[int, int, tuple[float, ...]], ...]
    hold: tuple[float, ...]
    lead: tuple[float, ...]
    top: tuple[float, ...]
    length: tuple[float, ...]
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

    # The last card goes to one player of the two, so it counts as half a draw.
    draws = left - 1 + terms.rules.last_card_melds / 2
    chance = draws / (_UNSEEN_AT_FIRST - 2 * tricks)
    return Stage(
        odds=(0.0, chance, chance * (2 - chance)),
        patterns=tuple((p.places, p.points, by_gap(p)) for p in terms.patterns),
        hold=tuple(map(now, style.hold)),
        lead=tuple(map(now, style.lead)),
        top=tuple(map(now, style.top)),
        length=tuple(map(now, style.length)),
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
