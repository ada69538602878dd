"""What each of Telegram's errors calls for."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from enum import Enum, auto
from typing import TypeVar

from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from bot.workers.containing import StopError
from bot.workers.retrying import backoff, retrying

_LONGEST_BACKOFF = 30

_T = TypeVar("_T")


class Remedy(Enum):
    NONE = auto()
    """What was asked for is already so."""
    WAIT = auto()
    RETRY = auto()
    SEND_ANEW = auto()
    FOLLOW = auto()
    """The group has a new id."""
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


class TokenRejectedError(StopError):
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
            return Remedy.FOLLOW
        case BadRequest():
            return next((r for text, r in _BAD_REQUESTS.items() if text in said), Remedy.GIVE_UP)
    return Remedy.GIVE_UP if "too large" in said else Remedy.RETRY


def delay_after(error: TelegramError, failures: int) -> float:
    """Seconds to wait: what Telegram asked for, or else twice as long after each failure."""
    if isinstance(error, RetryAfter):
        wait = error.retry_after
        return wait.total_seconds() if isinstance(wait, timedelta) else wait
    return backoff(failures, _LONGEST_BACKOFF)


async def keep_calling(doing: str, call: Callable[[], Awaitable[_T]]) -> _T:
    """Call Telegram until it works. Raises TokenRejectedError."""
    return await retrying(doing, call, _outage)


def _outage(error: Exception, failures: int) -> tuple[str, float]:
    if not isinstance(error, TelegramError):
        raise error
    if remedy_for(error) is Remedy.STOP:
        raise TokenRejectedError from None
    cause = str(error).rstrip(".")
    if isinstance(error, Conflict):
        cause = "another copy of this bot, or a webhook, is using the same token (409 Conflict)"
    return cause, delay_after(error, failures)
