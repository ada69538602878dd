"""Carrying on through outages of Telegram or of the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from typing import TypeVar

from telegram.error import Conflict, TelegramError

from bot.chat.api.errors import Remedy, TokenRejectedError, delay_after, remedy_for
from bot.storage.errors import StorageUnavailableError

TICK_SECONDS = 1.0
"""How often to look for work that nothing announces: timers, and another process's rows."""

_LONGEST_STORAGE_WAIT = 2.0

_T = TypeVar("_T")
log = logging.getLogger(__name__)


async def retrying(doing: str, attempt: Callable[[], Awaitable[_T]]) -> _T:
    """Try until it works, saying what is in the way. Raises TokenRejectedError."""
    for failures in count():
        try:
            result = await attempt()
        except (TelegramError, StorageUnavailableError) as error:
            if isinstance(error, TelegramError) and remedy_for(error) is Remedy.STOP:
                raise TokenRejectedError from None
            delay = delay_after(error, failures)
            if isinstance(error, StorageUnavailableError):
                delay = min(delay, _LONGEST_STORAGE_WAIT)
            log.warning("Cannot %s: %s. Retrying in %.3g s.", doing, _cause(error), delay)
            await asyncio.sleep(delay)
        else:
            if failures:
                log.info("Able to %s again.", doing)
            return result
    raise AssertionError("count() never ends")


async def until_set(event: asyncio.Event, seconds: float = TICK_SECONDS) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    event.clear()


def _cause(error: Exception) -> str:
    if isinstance(error, Conflict):
        return "another copy of this bot, or a webhook, is using the same token (409 Conflict)"
    if isinstance(error, StorageUnavailableError):
        return f"the database is unavailable ({error})"
    return str(error).rstrip(".")
