"""Requests for photos take turns among themselves, so that no number of them slows a move."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.clock import steady
from bot.model.pace import Pace
from bot.workers.limiter import Limiter

_CHECKS = Pace(rate=25, burst=50)


class PhotoLane:
    """One at a time for each person, so that a long list keeps nobody else waiting."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._pace = Limiter(lambda: _CHECKS)

    @asynccontextmanager
    async def turn(self, person: int, deadline: float) -> AsyncIterator[bool]:
        """Gives False if it came too late."""
        async with self._locks.setdefault(person, asyncio.Lock()):
            await self._pace.take(lambda: steady() < deadline)
            yield steady() < deadline
