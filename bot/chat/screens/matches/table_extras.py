"""What a table shows besides the deal itself."""

from dataclasses import dataclass, field
from typing import Literal

from bot.model.people import Preferences
from engine.moves import Move
from engine.tutorial import Lesson
from engine.views.twins import alike

MORE = "more"
"""The panel that holds the menu. Any other panel is a card that waits to be confirmed."""

POINTER = "👉"


@dataclass(frozen=True, slots=True, repr=False)
class TableExtras:
    match_id: str
    opponent: str
    preferences: Preferences = field(default_factory=Preferences)
    panel: str | None = None
    fingerprint: str | None = None
    """Given during the first trick, and under More."""
    first_table: bool = False
    """The reader has never played a card."""
    remark: str | None = None
    call: Literal["remind", "nudge"] | None = None
    typed: bool = False
    """The reader has just written to the bot, perhaps meaning it for the opponent."""
    claim: Literal["warned", "open"] | None = None
    """The opponent's against the reader, which if not yet open will be at `claim_at`."""
    claim_at: float | None = None
    may_claim: bool = False
    may_call_off: bool = False
    waiting_elsewhere: int = 0
    """Other matches in which it is the reader's turn."""
    lesson: Lesson | None = None
    against_computer: bool = False
    hints: bool = False
    practice: bool = False
    daily: bool = False
    against_tutor: bool = False
    opponent_in_app: bool = False
    hint: Move | None = None
    app_url: str | None = None

    @property
    def with_a_person(self) -> bool:
        return not (self.lesson or self.against_computer)

    def points_at(self, move: Move) -> bool:
        pointed = self.lesson.move if self.lesson else self.hint
        return pointed is not None and alike(pointed, move)
