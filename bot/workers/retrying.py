"""Carrying on through an outage."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from itertools import count
from typing import TypeVar, TypeVarTuple

from bot.storage.core.database import Transaction
from bot.storage.core.errors import StorageUnavailableError

_LONGEST_STORAGE_WAIT = 2.0

_T = TypeVar("_T")
_Ts = TypeVarTuple("_Ts")
log = logging.getLogger(__name__)


def backoff(failures: int, longest: float) -> float:
    """Twice as many seconds after each failure."""
    return min(0.25 * 2.0 ** min(failures, 10), longest)


def _storage_outage(error: Exception, failures: int) -> tuple[str, float]:
    if not isinstance(error, StorageUnavailableError):
        raise error
    return f"the database is unavailable ({error})", backoff(failures, _LONGEST_STORAGE_WAIT)


async def retrying(
    doing: str,
    attempt: Callable[[], Awaitable[_T]],
    outage: Callable[[Exception, int], tuple[str, float]] = _storage_outage,
) -> _T:
    """Try until it works. `outage` gives a failure's cause and the seconds to wait, or raises."""
    for failures in count():
        try:
            result = await attempt()
        except Exception as error:
            cause, delay = outage(error, failures)
            log.warning("Cannot %s: %s. Retrying in %.3g s.", doing, cause, delay)
            await asyncio.sleep(delay)
        else:
            if failures:
                log.info("Able to %s again.", doing)
            return result
    raise AssertionError("count() never ends")


async def transact(
    doing: str,
    begin: Callable[[], AbstractAsyncContextManager[Transaction]],
    work: Callable[[Transaction, *_Ts], Awaitable[_T]],
    *arguments: *_Ts,
) -> _T:
    """Do some work in a transaction of its own, as soon as the database allows."""

    async def attempt() -> _T:
        async with begin() as tx:
            return await work(tx, *arguments)

    return await retrying(doing, attempt)
