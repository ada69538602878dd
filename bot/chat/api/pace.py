"""Keeping under Telegram's flood limits."""

import asyncio
from collections.abc import Callable

from bot.clock import steady
from bot.model.pace import Pace


class OverallPace:
    """This worker's even share of a rate, handed out in the order asked."""

    def __init__(self, rate: float, workers: Callable[[], int]) -> None:
        self._rate = rate
        self._workers = workers
        self._paced_until = 0.0
        self._queue = asyncio.Lock()

    async def take(self) -> None:
        async with self._queue:
            share = Pace(self._rate / self._workers())
            if (wait := share.ready_at(self._paced_until) - steady()) > 0:
                await asyncio.sleep(wait)
            self._paced_until = share.spend(self._paced_until, steady())

    def give_back(self) -> None:
        if self._rate:
            self._paced_until -= self._workers() / self._rate
