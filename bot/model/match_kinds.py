"""The kinds of match, and what each allows."""

from enum import StrEnum, auto
from typing import NamedTuple


class Allows(NamedTuple):
    counts: bool = False
    """It goes into its players' records and figures, and counts towards their open matches."""
    rated: bool = False
    """It changes its circle's standings."""
    hints: bool = False
    rematch: bool = False
    alerts: bool = False
    """A person waits for each move, so there are alerts, reminders, nudges and remarks."""
    claims: bool = False
    """It may be called off before a first card, or claimed from a silent player."""
    sealed: bool = False
    """Others play the same pack, so no replay, review or record shows it until its day ends."""


class Kind(StrEnum):
    """These names are stored."""

    FRIENDLY = auto()
    CIRCLE = auto()
    TOURNAMENT = auto()
    COMPUTER = auto()
    DAILY = auto()
    PRACTICE = auto()
    TUTORIAL = auto()

    @property
    def allows(self) -> Allows:
        return _ALLOWS[self]


_ALLOWS = {
    Kind.FRIENDLY: Allows(counts=True, rematch=True, alerts=True, claims=True),
    Kind.CIRCLE: Allows(counts=True, rated=True, rematch=True, alerts=True, claims=True),
    Kind.TOURNAMENT: Allows(counts=True, rated=True, alerts=True),
    Kind.COMPUTER: Allows(counts=True, hints=True, rematch=True),
    Kind.DAILY: Allows(counts=True, sealed=True),
    Kind.PRACTICE: Allows(hints=True),
    Kind.TUTORIAL: Allows(),
}
