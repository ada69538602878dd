"""Matches, as the queries give them to a front end."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.cards import Seat
from engine.events import TrickWon
from engine.sheet import Sheet

How = Literal["played", "resigned", "forfeited", "on_time", "called_off"]
"""A match is lost `on_time` at a tournament's deadline, and `forfeited` to a claim."""
REMARKS = ("well_played", "thanks", "ouch", "lucky", "later", "good_game")
"""What one player can say to the other. The keys are stored, and sit in buttons."""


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


class Practice(NamedTuple):
    """The decision at which it began, and the player's margin in the deal that it repeats."""

    decision: int
    margin: int


class DealSheet(NamedTuple):
    """A sheet as one seat gets it, with the pack that the deal's fingerprint had sealed."""

    match_id: str
    sheet: Sheet
    seat: Seat
    opponent: str
    fingerprint: str | None
    sealed_text: str | None
    to_recount: Sequence[TrickWon] = ()
    """The deal's tricks, for a reader whose forced cards are played for them."""
