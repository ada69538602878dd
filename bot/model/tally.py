"""A player's record against one opponent."""

from typing import NamedTuple


class Tally(NamedTuple):
    opponent_id: int
    opponent: str
    won: int
    lost: int
    drawn: int
    last_met: float

    @property
    def record(self) -> tuple[int, int, int]:
        return self.won, self.lost, self.drawn
