"""A tournament as it stands. Its entrants go by their place in `entrants`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal, NamedTuple, get_args

from bot.model.circles import Venue
from bot.model.terms import Terms

EVENING_MINUTES = (10, 15, 20, 25, 30)
ROUND_MINUTES = (*EVENING_MINUTES, 60, 24 * 60, 72 * 60, 168 * 60)
SWISS_ROUNDS = range(2, 10)
CHECK_IN_SECONDS = 900
_EVENING_EXTENSION_SECONDS = 300


def overtime_seconds(round_minutes: int) -> float:
    """In an evening everybody else is waiting, so it is a quarter of the round, not all of it."""
    return 60 * round_minutes / (4 if round_minutes in EVENING_MINUTES else 1)


class Format(StrEnum):
    ROUND_ROBIN = auto()
    KNOCKOUT = auto()
    SWISS = auto()

    @property
    def fewest(self) -> int:
        return 4 if self is Format.SWISS else 3

    @property
    def most(self) -> int:
        return 64 if self is Format.SWISS else 32


class State(StrEnum):
    OPEN = auto()
    RUNNING = auto()
    FINISHED = auto()
    CALLED_OFF = auto()
    LAPSED = auto()
    """Nobody started it in time."""


UNFINISHED = (State.OPEN, State.RUNNING)

_GivenUp = Literal["resigned", "on_time", "walkover", "absent"]
Outcome = Literal["played", "last_trick", _GivenUp, "awarded", "lot", "bye", "void"]
"""A knockout needs a winner: a draw goes to the `last_trick`, and a lost match to the `lot`.

Where both players were `absent`, neither wins. A match is `awarded` by a ruling.
"""
Act = Literal["close", "award", "remove", "admit"]
"""Close a round, award a walkover, remove a player, or admit a latecomer."""
RuledAct = Literal[Act, "call_off"]
"""What goes on the card with the name of whoever did it."""


Sides = tuple[int | None, int | None]


class Entrant(NamedTuple):
    """They are `present` once they have checked in."""

    player_id: int
    name: str = ""
    withdrawn: bool = False
    present: bool = False


class Ruling(NamedTuple):
    """An act of the organiser or an admin, and the `player` whom it names. Round 0 is sign-up."""

    round: int
    act: RuledAct
    by: Entrant
    player: Entrant | None


class Pairing(NamedTuple):
    """A side is None for a bye, or where nobody came through. Rounds count from 1."""

    round: int
    board: int
    sides: Sides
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
    """`deadline` is when the round or the break ends or, before the first round, the sign-up.

    `warn_at` is when its players are warned of that, or asked to check in. None once they are.
    """

    id: str
    venue: Venue
    organiser_id: int | None
    language: str | None
    format: Format
    terms: Terms
    round_minutes: int
    state: State
    round: int
    deadline: float
    warn_at: float | None
    entrants: tuple[Entrant, ...]
    pairings: tuple[Pairing, ...]
    overtime: bool = False
    changed_at: float | None = None
    rounds: int | None = None
    """Of a Swiss: as chosen, if they were, and from its start as they will be played."""
    starts_at: float | None = None
    in_break: bool = False
    ended_at: float | None = None
    latecomers: tuple[Entrant, ...] = ()
    """Those who have asked to be let in."""
    rulings: tuple[Ruling, ...] = ()

    @property
    def is_evening(self) -> bool:
        """Whether it is played at one sitting. Any other is a league."""
        return self.round_minutes in EVENING_MINUTES

    @property
    def is_checking_in(self) -> bool:
        return self.state is State.OPEN and self.starts_at is not None and self.warn_at is None

    @property
    def takes_latecomers(self) -> bool:
        return self.state is State.RUNNING and self.round < (self.rounds or 0)

    @property
    def can_be_started(self) -> bool:
        """By hand. One with a start time first waits for its check-in."""
        return self.state is State.OPEN and (self.is_checking_in or not self.starts_at)

    @property
    def starters(self) -> tuple[Entrant, ...]:
        """Those who would play, were it to start now."""
        return tuple(each for each in self.entrants if each.present or not self.is_checking_in)

    @property
    def round_seconds(self) -> int:
        return 60 * self.round_minutes

    @property
    def extension_seconds(self) -> int:
        return _EVENING_EXTENSION_SECONDS if self.is_evening else self.round_seconds

    @property
    def warning_seconds(self) -> float:
        """How long before the deadline those still playing are warned."""
        return self.round_seconds / 4

    @property
    def move_seconds(self) -> float:
        """A player whose turn has waited this long is holding their match up."""
        return self.round_seconds / 8

    @property
    def overtime_ends(self) -> float:
        return self.deadline + overtime_seconds(self.round_minutes)

    @property
    def undecided(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.outcome is None]

    def expects_everybody(self, clock: float) -> bool:
        """Whether all have had time to come to their table. A league allows the whole round."""
        played = self.round_seconds - (self.deadline - clock)
        return self.is_evening and played >= self.warning_seconds

    def of_round(self, number: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == number]

    def number_of(self, player_id: int) -> int | None:
        return next((n for n, e in enumerate(self.entrants) if e.player_id == player_id), None)

    def pairing_of(self, player_id: int, round_number: int) -> Pairing | None:
        number = self.number_of(player_id)
        found = (p for p in self.of_round(round_number) if number is not None and number in p.sides)
        return next(found, None)

    def open_pairing_of(self, player_id: int) -> Pairing | None:
        """Their match that is being played."""
        pairing = self.pairing_of(player_id, self.round) if self.state is State.RUNNING else None
        return pairing if pairing and pairing.match_id and not pairing.outcome else None

    def pairing_in(self, match_id: str) -> Pairing | None:
        return next((each for each in self.pairings if each.match_id == match_id), None)

    def may_join(self, player_id: int) -> bool:
        """Or check in, or ask to come in."""
        new = self.number_of(player_id) is None and not self.has_asked(player_id)
        takes_them = new and (self.state is State.OPEN or self.takes_latecomers)
        return takes_them or self.must_check_in(player_id)

    def may_leave(self, player_id: int) -> bool:
        """Or take back their request to come in."""
        return self.is_in(player_id) or self.has_asked(player_id)

    def loses_by_leaving(self, player_id: int) -> bool:
        return self.state is State.RUNNING and self.is_in(player_id)

    def has_asked(self, player_id: int) -> bool:
        return any(each.player_id == player_id for each in self.latecomers)

    def must_check_in(self, player_id: int) -> bool:
        number = self.number_of(player_id)
        return self.is_checking_in and number is not None and not self.entrants[number].present

    def left_out_by(self, starter_id: int) -> int:
        """How many would not play, were this person to start it now."""
        others = (each.player_id for each in self.entrants if each.player_id != starter_id)
        return sum(map(self.must_check_in, others))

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
        if self.format is Format.SWISS:
            last = self.round == self.rounds
            return not last or any(number in pairing.sides for pairing in self.undecided)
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
    now: float
    time_taken: tuple[float, float] | None = None
    has_come: bool = True
