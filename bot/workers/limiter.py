"""Waiting for a turn under a rate."""

import asyncio
from collections.abc import Callable

from bot.clock import steady
from bot.model.pace import Pace


class Limiter:
    """Turns go in the order asked. `pace` is read each time, as a worker's share can change."""

    def __init__(self, pace: Callable[[], Pace]) -> None:
        self._pace = pace
        self._paced_until = 0.0
        self._queue = asyncio.Lock()

    async def take(self, wanted: Callable[[], bool] = lambda: True) -> None:
        """One that is no longer `wanted` when its turn comes costs nothing."""
        async with self._queue:
            if wanted():
                if (wait := self._pace().ready_at(self._paced_until) - steady()) > 0:
                    await asyncio.sleep(wait)
                self._paced_until = self._pace().spend(self._paced_until, steady())

    def give_back(self) -> None:
        if rate := self._pace().rate:
            self._paced_until -= 1 / rate
