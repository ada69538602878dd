"""A deal of the day's results, and a deal's review."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.model.standings import Place
from engine.players.review import Mistake


class DailyScore(NamedTuple):
    """`margin` is their points less the computer's."""

    player_id: int
    name: str
    margin: int


class DailyResult(NamedTuple):
    """`par` is the totals that the computer makes in the player's seat, their own first.

    There is no `place` unless it was played out within its day. `circles` has titles and places.
    """

    day: date
    streak: int
    par: tuple[int, int] | None
    place: Place | None
    circles: list[tuple[str | None, Place]]


class Today(NamedTuple):
    """How a player stands with the deal that is open. `match_id` is None until they begin it."""

    day: date
    match_id: str | None
    streak: int
    place: Place | None


def place_among(margin: int, scores: list[DailyScore]) -> Place:
    """Equal margins share a place."""
    return Place(1 + sum(score.margin > margin for score in scores), len(scores))


class Ranking(NamedTuple):
    day: date
    par: tuple[int, int] | None
    best_first: Sequence[DailyScore]


class Report(NamedTuple):
    """A review as it stands. `stage` is the one under way, or None once it is done."""

    match_id: str
    deal: int
    opponent: str
    stage: int | None
    mistakes: list[Mistake]
    forecast: list[int] | None
