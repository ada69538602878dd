"""Matches, as the queries give them to a front end."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.model.match_kinds import Kind
from bot.model.meetings.meeting import SeenMeeting, State
from bot.model.people import Preferences
from engine.cards import Seat, Suit
from engine.events import TrickWon
from engine.moves import Move
from engine.sheet import Sheet
from engine.tutorial import Lesson
from engine.views.topics import Topic

How = Literal["played", "resigned", "forfeited", "on_time", "called_off"]
"""A match is lost `on_time` at a tournament's deadline, and `forfeited` to a claim."""
REMARKS = ("hello", "well_played", "thanks", "ouch", "lucky", "later", "good_game")
"""The set phrases, each read in its reader's language. The keys are stored, and sit in buttons."""


Outcome = Literal["won", "lost", "drawn"]
Record = tuple[int, int, int]
"""Matches won, lost and drawn."""
Experience = Literal["new", "taught", "played"]
"""Someone who is `taught` has finished the lesson, and has yet to sit down to a match."""
ClaimStep = Literal["warning", "warned", "open"]
"""How near the opponent is to claiming a match. A `warning` has yet to be delivered."""


def outcome_of(winner: Seat | None, seat: Seat) -> Outcome:
    return "drawn" if winner is None else "won" if winner == seat else "lost"


class ListedMatch(NamedTuple):
    """A match as one of its players would list it. `outcome` is empty while it is open."""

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
    kind: Kind = Kind.FRIENDLY
    awaited_since: float | None = None
    """Since when a person has been waiting for this player's move."""
    mark: int = 1
    """Its number among the open matches of the same two players."""
    their_return: float | None = None
    """Until when the opponent is away."""

    @property
    def practice(self) -> bool:
        return self.kind is Kind.PRACTICE

    @property
    def awaits(self) -> bool:
        """Whether it waits for the player. A practice or the lesson waits for nobody."""
        return self.my_turn and self.kind.allows.counts


class Tally(NamedTuple):
    """A player's record against one opponent."""

    opponent_id: int
    opponent: str
    won: int
    lost: int
    drawn: int
    last_met: float

    @property
    def record(self) -> Record:
        return self.won, self.lost, self.drawn


class Practice(NamedTuple):
    """The decision at which it began, and the player's margin in the deal that it repeats."""

    decision: int
    margin: int


class RoundClock(NamedTuple):
    """What a table shows of an evening's round. In `overtime`, it is that which `ends_at`."""

    ends_at: float
    overtime: bool
    now: float


@dataclass(frozen=True, repr=False)
class SeatState:
    """What a table shows besides the seat's view of the deal."""

    match_id: str
    opponent: str
    preferences: Preferences = field(default_factory=Preferences)
    kind: Kind = Kind.FRIENDLY
    mark: int = 1
    watching: bool = False
    """Whether the player has just been at this table."""
    opponent_in_app: bool = False
    remark: str | None = None
    written_to: bool = False
    """Whether a message has come since the player was last at this table."""
    call: Literal["remind", "nudge"] | None = None
    claim: ClaimStep | None = None
    """The opponent's claim against the player. If it is not open yet, it opens at `claim_at`."""
    claim_at: float | None = None
    may_claim: bool = False
    may_call_off: bool = False
    meeting: SeenMeeting | None = None
    my_return: float | None = None
    """Until when the player is away."""
    their_return: float | None = None
    would_wait: bool = False
    """Whether going away would put off a claim against the player."""
    may_stop_waiting: bool = False
    """Whether the player may call the match off, as the opponent has been away so long."""
    round_clock: RoundClock | None = None
    must_come: bool = False
    """Whether the player waits for a tournament's first card, and has not been at the table."""
    lesson: Lesson | None = None
    topic: Topic | None = None
    """A rule that the player is being told for the first time."""
    hint: Move | None = None

    @property
    def is_gathering(self) -> bool:
        """Whether both have just been called to a meeting."""
        return self.meeting is not None and self.meeting.state is State.BEGUN

    @property
    def pointed(self) -> Move | None:
        return self.lesson.move if self.lesson else self.hint


class DealSheet(NamedTuple):
    """A score sheet as one seat gets it, with the pack that the deal's fingerprint had sealed."""

    match_id: str
    sheet: Sheet
    seat: Seat
    opponent: str
    trump: Suit
    goes_on: bool
    """Whether the match does."""
    fingerprint: str | None
    sealed_text: str | None
    sealed_until: float | None
    """For a pack that others may yet play. There is no `sealed_text` before then."""
    to_recount: Sequence[TrickWon]
    """The deal's tricks, for a player whose forced cards are played for them."""

    @property
    def played_out(self) -> bool:
        return self.sheet.last_trick is not None


class DealProof(NamedTuple):
    """A deal's fingerprint. It has `sealed_text` once nobody can play its pack any longer."""

    match_id: str
    opponent: str
    deal: int
    deals: int
    goes_on: bool
    """Whether the match does."""
    fingerprint: str
    sealed_text: str | None
    sealed_until: float | None


class MatchResult(NamedTuple):
    """`deal` is the last. There is a `record` only against an opponent who is still here."""

    deal: DealSheet
    kind: Kind
    outcome: Outcome
    how: How
    record: Record | None
    practice: Practice | None
    unplayed: bool
    """Called off before the first trick, so that there is no score to show."""
    may_block: bool
    may_rematch: bool
    rematch: Literal["offered", "received", "started"] | None
    next_match_id: str | None
    offer: str | None = None
    """The code of an offer of a rematch that is open."""

    @property
    def is_lesson(self) -> bool:
        """With no score to show. Earlier releases taught a whole deal, which has one."""
        return self.kind is Kind.TUTORIAL and self.how != "played"

    @property
    def may_meet(self) -> bool:
        """Whether the result offers to meet again tomorrow."""
        return self.may_rematch and self.kind.allows.alerts and self.rematch != "started"
