"""A season's table, and how a result changes it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.model.circles import Circle
from engine.cards import SEATS, Seat, other

PROVISIONAL_BELOW = 5
"""Matches in the season."""
_TREND_MATCHES = 5
_FIRST_RATING, _SCALE = 1000, 20
_MODEL = PlackettLuce()
_NEWCOMER = _MODEL.rating()


class Season(NamedTuple):
    """`champion` is a name."""

    id: str
    number: int
    began_at: float
    closed_at: float | None = None
    champion: str | None = None


@dataclass(frozen=True, slots=True)
class Standing:
    """A player's line. `earlier` has their rating before each of their last few matches."""

    number: int
    player_id: int
    name: str = ""
    played: int = 0
    won: int = 0
    mu: float = _NEWCOMER.mu
    sigma: float = _NEWCOMER.sigma
    earlier: tuple[int, ...] = ()

    @property
    def rating(self) -> int:
        """The skill that they have at least, so that one lucky evening does not top the table."""
        return round(_FIRST_RATING + _SCALE * _MODEL.rating(self.mu, self.sigma).ordinal())

    @property
    def provisional(self) -> bool:
        return self.played < PROVISIONAL_BELOW

    @property
    def trend(self) -> int:
        """Over the matches of `earlier`."""
        return self.rating - self.earlier[0] if self.earlier else 0


class Place(NamedTuple):
    number: int
    among: int


def after(pair: tuple[Standing, Standing], winner: Seat | None) -> list[Standing]:
    """With no `winner`, the match was drawn."""
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in pair]
    rated = _MODEL.rate(teams, ranks=[2.0 if winner == other(seat) else 1.0 for seat in SEATS])
    return [
        replace(
            before,
            played=before.played + 1,
            won=before.won + (winner == seat),
            mu=skill.mu,
            sigma=skill.sigma,
            earlier=(*before.earlier, before.rating)[-_TREND_MATCHES:],
        )
        for seat, before, [skill] in zip(SEATS, pair, rated, strict=True)
    ]


def best_first(standings: Iterable[Standing]) -> list[Standing]:
    return sorted(standings, key=lambda each: (-each.rating, -each.won, each.number))


def places(ranked: Sequence[Standing]) -> list[int]:
    """For lines that are best first. Equal ratings share a place."""
    ratings = [line.rating for line in ranked]
    return [1 + ratings.index(rating) for rating in ratings]


def leaders(ranked: Sequence[Standing]) -> list[Standing]:
    """Those who would be champions. Nobody is without winning a rated match."""
    winners = [line for line in ranked if line.won]
    return [line for line in winners if line.rating == winners[0].rating]


class SeasonTable(NamedTuple):
    """There is no `season` until its first result. `latest` is the current one's number."""

    circle: Circle
    number: int
    latest: int
    season: Season | None
    best_first: Sequence[Standing]
    champions: Sequence[str] = ()
