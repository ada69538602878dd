"""What a use case can report. A change names rows, never cards, and is not stored."""

from typing import Literal, NamedTuple


class MatchStarted(NamedTuple):
    match_id: str
    player_ids: tuple[int, int]


class Moved(NamedTuple):
    """For the mover alone, since a declaration passed over is a secret."""

    match_id: str
    player_id: int


class SeatChanged(NamedTuple):
    """There is news for one player: a `move`, an `aside` such as a remark, or a call to play."""

    match_id: str
    player_id: int
    cause: Literal["move", "aside", "alert", "remind", "nudge"]


class DealEnded(NamedTuple):
    """And the next has been dealt."""

    match_id: str
    player_ids: tuple[int, int]
    deal: int


class MatchEnded(NamedTuple):
    match_id: str
    ended_by: int
    opponent_id: int


class ThoughtWanted(NamedTuple):
    """The computer's move, a hint or a review."""

    match_id: str


class ThoughtFailed(NamedTuple):
    player_id: int


class ReviewDone(NamedTuple):
    match_id: str
    player_id: int
    deal: int


class InvitationChanged(NamedTuple):
    """It is `delivered` to its guest, who may prove `unreachable`; has new `terms`; is `closed`."""

    code: str
    how: Literal["delivered", "unreachable", "terms", "closed"]


class PreferencesChanged(NamedTuple):
    player_id: int
    names: tuple[str, ...]


class PlayerLeaving(NamedTuple):
    """Recorded just before their erasure, while their rows can still be read."""

    player_id: int


_OfMatch = MatchStarted | Moved | SeatChanged | DealEnded | MatchEnded
_OfThinking = ThoughtWanted | ThoughtFailed | ReviewDone
_OfPeople = InvitationChanged | PreferencesChanged | PlayerLeaving
Change = _OfMatch | _OfThinking | _OfPeople
