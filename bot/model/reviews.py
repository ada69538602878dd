"""A deal's review, as its player reads it."""

from typing import NamedTuple

from engine.players.review import Mistake


class Report(NamedTuple):
    """A review as it stands. `stage` is the one under way, or None once it is done."""

    match_id: str
    deal: int
    opponent: str
    stage: int | None
    mistakes: list[Mistake]
    forecast: list[int] | None
