"""What only the chat's table shows, beside the seat's state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.model.matches import SeatState
from bot.model.talk.messages import Agreement, Message
from engine.moves import Move
from engine.views.twins import alike

MORE, TALK = "more", "talk"
"""The panels of the menu and the set phrases. Any other is a card that waits to be confirmed."""
POINTER = "👉"


@dataclass(frozen=True, repr=False)
class TableState(SeatState):
    panel: str | None = None
    fingerprint: str | None = None
    """Given during the first trick, and under More."""
    first_table: bool = False
    """The reader has never played a card."""
    typed: bool = False
    """The reader has just written to the bot, and has only the computer for an opponent."""
    draft: Sequence[Message] = ()
    draft_was: Literal["sent", "lapsed"] | None = None
    agreement: Agreement = "needless"
    """Given under the panel of set phrases."""
    waiting_elsewhere: int = 0
    """Other matches in which it is the reader's turn."""
    app_url: str | None = None
    app_first: bool = False
    """The reader last moved in the app, so its button comes before their cards."""

    def points_at(self, move: Move) -> bool:
        return self.pointed is not None and alike(self.pointed, move)
