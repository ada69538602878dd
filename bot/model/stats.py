"""What a player's matches add up to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.model.matches import ListedMatch, Tally
from bot.model.standings import SeasonTable
from engine.melds import Meld


class Stats(NamedTuple):
    """`lately` has the outcomes of the last few matches against people, the oldest first."""

    people: Sequence[Tally]
    computers: Sequence[Tally]
    called_off: int
    lately: Sequence[str]
    best_deal: int
    melds: Mapping[Meld, int]
    streak: int
    circles: Sequence[SeasonTable]


class Form(NamedTuple):
    """The oldest first: matches that count, and the points lost in each deal that was reviewed."""

    matches: Sequence[ListedMatch]
    points_lost: Sequence[int]
