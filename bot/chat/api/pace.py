"""Keeping under Telegram's flood limits."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

BURST = 3


class Pace(NamedTuple):
    """So many messages a second, after a short burst. A rate of 0 is no limit."""

    rate: float
    burst: float = BURST

    def spend(self, paced_until: float, now: float) -> float:
        """When the allowance will be full again, after one more message."""
        if not self.rate:
            return 0
        # No more than a burst can be owed, unless the clock has gone back.
        return min(max(paced_until, now), now + (self.burst - 1) / self.rate) + 1 / self.rate

    def ready_at(self, paced_until: float) -> float:
        """When the next message may go."""
        return paced_until - (self.burst - 1) / self.rate if self.rate else 0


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
            if (wait := share.ready_at(self._paced_until) - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            self._paced_until = share.spend(self._paced_until, time.monotonic())

    def give_back(self) -> None:
        if self._rate:
            self._paced_until -= self._workers() / self._rate
