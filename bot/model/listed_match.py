"""A match as one of its players would list it."""

from typing import Literal, NamedTuple


class ListedMatch(NamedTuple):
    """`outcome` is empty while it is open."""

    match_id: str
    opponent: str
    my_turn: bool
    mine: int
    theirs: int
    outcome: str
    finished_at: float | None
    opponent_id: int
    started_at: float
    target: int
    how: Literal["played", "resigned", "forfeited", "on_time"]
    practice: bool = False
