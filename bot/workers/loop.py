"""Background work, done in steps that can be woken, with a heartbeat."""

import asyncio
from abc import ABC, abstractmethod

from bot.clock import TICK_SECONDS, steady, until_set

STALLED_AFTER_SECONDS = 30


class Loop(ABC):
    """`pause` is the longest that it may rightly go without a beat."""

    def __init__(self, *, pause: float = 0, woken_by: asyncio.Event | None = None) -> None:
        self._pause = pause
        self._woken = woken_by or asyncio.Event()
        self._tasks = asyncio.TaskGroup()
        """For work that outlasts the step which began it."""
        self.beat()

    @abstractmethod
    async def step(self) -> float | None:
        """Do what is due, which may be nothing. Returns the seconds to wait, or None for a tick."""

    async def run(self) -> None:
        async with asyncio.TaskGroup() as self._tasks:
            try:
                while True:
                    wait = await self.step()
                    if wait != 0:
                        await until_set(self._woken, wait or TICK_SECONDS)
            except asyncio.CancelledError:
                await self._wind_down()
                raise

    async def _wind_down(self) -> None:  # noqa: B027
        """Called on stopping, before its tasks are cancelled."""

    def wake(self) -> None:
        """Have the next step taken at once."""
        self._woken.set()

    def beat(self) -> None:
        """It is working, or has nothing to do."""
        # Not by the date, whose steps would pass for stalls, or hide them.
        self._beaten_at = steady()

    @property
    def stalled(self) -> bool:
        return steady() - self._beaten_at > STALLED_AFTER_SECONDS + self._pause
