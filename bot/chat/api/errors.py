"""What each of Telegram's errors calls for."""

import os
from datetime import timedelta
from enum import Enum, auto

from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

_LONGEST_BACKOFF = 30

# Without this the library prints a deprecation warning whenever `retry_after` is read.
os.environ.setdefault("PTB_TIMEDELTA", "1")


class Remedy(Enum):
    NONE = auto()
    """What was asked for is already so."""
    WAIT = auto()
    RETRY = auto()
    SEND_ANEW = auto()
    PARK = auto()
    GIVE_UP = auto()
    STOP = auto()


# Telegram's wording drifts, so these are short, and matched in lower case.
_BAD_REQUESTS = {
    "not modified": Remedy.NONE,
    "to delete not found": Remedy.NONE,
    "to edit not found": Remedy.SEND_ANEW,
    "can't be edited": Remedy.SEND_ANEW,
    "in the message to edit": Remedy.SEND_ANEW,
    "message_id_invalid": Remedy.SEND_ANEW,
    "chat not found": Remedy.PARK,
}


class TokenRejectedError(Exception):
    """Telegram does not know the bot's token."""


def remedy_for(error: TelegramError) -> Remedy:
    said = error.message.lower()
    match error:
        case RetryAfter():
            return Remedy.WAIT
        case InvalidToken():
            # The library raises this for every 404 too, and a proxy's 404 may pass.
            if "method not found" in said:
                return Remedy.GIVE_UP
            return Remedy.RETRY if "not found" in said else Remedy.STOP
        case Forbidden():
            return Remedy.PARK
        case ChatMigrated():
            return Remedy.GIVE_UP
        case BadRequest():
            return next((r for text, r in _BAD_REQUESTS.items() if text in said), Remedy.GIVE_UP)
    return Remedy.GIVE_UP if "too large" in said else Remedy.RETRY


def delay_after(error: Exception, failures: int) -> float:
    """Seconds to wait: what Telegram asked for, or else twice as long after each failure."""
    if isinstance(error, RetryAfter):
        wait = error.retry_after
        return wait.total_seconds() if isinstance(wait, timedelta) else wait
    return min(0.25 * 2.0 ** min(failures, 10), _LONGEST_BACKOFF)
