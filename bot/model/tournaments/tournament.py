"""A tournament as it stands. Its entrants go by their place in `entrants`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal, NamedTuple, get_args

from bot.model.circles import Venue
from bot.model.terms import Terms

FEWEST, MOST = 3, 32
ROUND_HOURS = (1, 24, 72, 168)


class Format(StrEnum):
    ROUND_ROBIN = auto()
    KNOCKOUT = auto()


class State(StrEnum):
    OPEN = auto()
    RUNNING = auto()
    FINISHED = auto()
    CALLED_OFF = auto()
    LAPSED = auto()
    """Nobody started it in time."""


UNFINISHED = (State.OPEN, State.RUNNING)

_GivenUp = Literal["resigned", "on_time", "walkover", "absent"]
Outcome = Literal["played", "last_trick", _GivenUp, "lot", "bye", "void"]
"""A knockout needs a winner: a draw goes to the `last_trick`, and a lost match to the `lot`.

Where both players were `absent`, neither wins.
"""


class Entrant(NamedTuple):
    player_id: int
    name: str = ""
    withdrawn: bool = False


class Pairing(NamedTuple):
    """A side is None for a bye, or where nobody came through. Rounds count from 1."""

    round: int
    board: int
    sides: tuple[int | None, int | None]
    match_id: str | None = None
    outcome: Outcome | None = None
    winner: int | None = None
    points: tuple[int, int] = (0, 0)

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.against(self.winner)

    def against(self, entrant: int) -> int | None:
        return self.sides[self.sides[0] == entrant]

    def given_up_by(self, entrant: int) -> bool:
        """Whether this one of its players lost it without playing to the end."""
        return self.outcome in get_args(_GivenUp) and self.winner != entrant

    def missed_by(self, entrant: int) -> bool:
        """The same, without playing a card."""
        return self.outcome in ("walkover", "absent") and self.winner != entrant


@dataclass(frozen=True, slots=True)
class Tournament:
    """`deadline` is that of the round or, until there is one, of starting."""

    id: str
    venue: Venue
    organiser_id: int | None
    language: str | None
    format: Format
    terms: Terms
    round_hours: int
    state: State
    round: int
    deadline: float
    warn_at: float | None
    entrants: tuple[Entrant, ...]
    pairings: tuple[Pairing, ...]
    overtime: bool = False
    changed_at: float | None = None

    @property
    def round_seconds(self) -> int:
        return 3600 * self.round_hours

    @property
    def warning_seconds(self) -> float:
        """How long before the deadline those still playing are warned."""
        return self.round_seconds / 4

    @property
    def move_seconds(self) -> float:
        """In overtime, how long the slower player may take over one move."""
        return self.round_seconds / 8

    @property
    def overtime_ends(self) -> float:
        return self.deadline + self.round_seconds

    def of_round(self, number: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == number]

    def number_of(self, player_id: int) -> int | None:
        return next((n for n, e in enumerate(self.entrants) if e.player_id == player_id), None)

    def pairing_of(self, player_id: int, round_number: int) -> Pairing | None:
        number = self.number_of(player_id)
        found = (p for p in self.of_round(round_number) if number is not None and number in p.sides)
        return next(found, None)

    def still_in(self, pairing: Pairing) -> dict[int, int]:
        """Those of its players who have not withdrawn, by entrant, in the order of their seats."""
        sides = ((n, self.entrants[n]) for n in pairing.sides if n is not None)
        return {number: entrant.player_id for number, entrant in sides if not entrant.withdrawn}

    def is_in(self, player_id: int) -> bool:
        """Whether they have joined, and may still have a match to play."""
        number = self.number_of(player_id)
        if number is None or self.entrants[number].withdrawn or self.state not in UNFINISHED:
            return False
        decided = [p for p in self.pairings if p.outcome and number in p.sides]
        if self.format is Format.KNOCKOUT:
            return all(pairing.winner == number for pairing in decided)
        met = sum(None not in pairing.sides for pairing in decided)
        return self.state is State.OPEN or met < len(self.entrants) - 1


class Followed(NamedTuple):
    """A tournament as one person follows it. A `newcomer` has never played.

    `time_taken` is theirs and their opponent's, if their match is in play.
    """

    tournament: Tournament
    player_id: int
    group_title: str | None
    newcomer: bool
    time_taken: tuple[float, float] | None = None
    has_come: bool = True
