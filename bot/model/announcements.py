"""An admin's message to everybody."""

from enum import StrEnum, auto
from typing import NamedTuple


class State(StrEnum):
    ASKING = auto()
    """Its admin's next message will be its text."""
    DRAFT = auto()
    DISCARDED = auto()
    SENDING = auto()
    SENT = auto()
    STOPPED = auto()


UNSENT = (State.ASKING, State.DRAFT)


class Announcement(NamedTuple):
    id: str
    admin_id: int
    text: str | None
    state: State
    made_at: float
    after_id: int
    sent: int
