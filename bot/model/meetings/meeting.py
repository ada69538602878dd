"""A time at which two people mean to play."""

from enum import StrEnum, auto
from typing import NamedTuple


class State(StrEnum):
    """These names are stored."""

    PROPOSED = auto()
    AGREED = auto()
    BEGUN = auto()
    """Both have been called to the table."""
    HELD = auto()
    DECLINED = auto()
    WITHDRAWN = auto()
    CANCELLED = auto()
    """After it was agreed, or with its match."""
    LAPSED = auto()
    MISSED = auto()
    """The bot was down at the time."""
    FAILED = auto()
    """There was no table to call them to, and none could be dealt."""


AHEAD = (State.PROPOSED, State.AGREED)
CALLED = (State.BEGUN, State.HELD)


class Meeting(NamedTuple):
    """Two people have one at most, and each new proposal takes its place."""

    id: str
    first_id: int
    """The lower of their ids."""
    second_id: int
    match_id: str
    """The match to be played or, if that is over, the one whose terms a new match takes."""
    proposer_id: int
    state: State
    at: float
    """In whole seconds, since a button carries it."""
    at_once: bool
    """It was proposed for "now", at `at`."""
    withheld: bool
    """The other has blocked the proposer, who is not told so."""
    due_at: float | None
    """When it next changes by itself. None once it is closed."""
    paced_until: float
    """When the proposer's allowance of proposals is full again."""
    first_came: bool = False
    second_came: bool = False

    @property
    def player_ids(self) -> tuple[int, int]:
        return self.first_id, self.second_id

    def other_than(self, player_id: int) -> int:
        return self.second_id if player_id == self.first_id else self.first_id

    def has_come(self, player_id: int) -> bool:
        return self.first_came if player_id == self.first_id else self.second_came

    def with_arrival(self, player_id: int) -> "Meeting":
        first = player_id == self.first_id
        return self._replace(first_came=True) if first else self._replace(second_came=True)

    def seen_by(self, player_id: int) -> "SeenMeeting | None":
        mine = player_id == self.proposer_id
        if self.withheld and not mine:
            return None
        came = self.has_come(player_id), self.has_come(self.other_than(player_id))
        return SeenMeeting(self.id, self.match_id, self.state, self.at, self.at_once, mine, *came)


class SeenMeeting(NamedTuple):
    """What one of the two may know of it. It is `mine` if they proposed it."""

    id: str
    match_id: str
    state: State
    at: float
    at_once: bool
    mine: bool
    i_came: bool
    they_came: bool

    @property
    def asks_me(self) -> bool:
        return self.state is State.PROPOSED and not self.mine

    @property
    def calls_me(self) -> bool:
        return self.state is State.BEGUN and not self.i_came
