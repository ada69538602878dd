"""What a table shows besides the deal itself."""

from dataclasses import dataclass, field
from typing import Literal

from bot.preferences import Preferences
from engine.moves import Move
from engine.tutorial import Lesson

MORE = "more"
"""The panel that holds the menu. Any other panel is a card that waits to be confirmed."""

POINTER = "👉"


@dataclass(frozen=True, slots=True, repr=False)
class Seating:
    match_id: str
    opponent: str
    preferences: Preferences = field(default_factory=Preferences)
    panel: str | None = None
    fingerprint: str | None = None
    remark: str | None = None
    call: Literal["remind", "nudge"] | None = None
    may_claim: bool = False
    waiting_elsewhere: int = 0
    """Other matches in which it is the reader's turn."""
    lesson: Lesson | None = None

    def points_at(self, move: Move) -> bool:
        return self.lesson is not None and self.lesson.move == move
