"""Why something was refused. The codes appear in `replay --json`, so they never change."""

from enum import StrEnum, auto


class Reason(StrEnum):
    """The rule that a move, or a new deal, would break."""

    MATCH_OVER = auto()
    DEAL_OVER = auto()
    DEAL_UNFINISHED = auto()
    REPEATED_DEALER = auto()
    CARD_NOT_HELD = auto()
    MUST_FOLLOW_SUIT = auto()
    MUST_TRUMP = auto()
    MUST_HEAD_TRUMP = auto()
    MUST_DRAW = auto()
    NOT_DECLARING = auto()
    NOT_A_MELD = auto()
    ONE_MELD_A_TRICK = auto()
    NO_NEW_CARD = auto()
    CARD_ALREADY_SERVED = auto()
    NOT_A_DIS = auto()
    DIS_ALREADY_SCORED = auto()
    UPCARD_IS_NINE = auto()


class IllegalMoveError(ValueError):
    """A well-formed move that the rules forbid. It names no card, so it is safe to log."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class NotationError(ValueError):
    """Text that spells no card, deck, move or rule."""
