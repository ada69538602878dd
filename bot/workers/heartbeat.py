"""Telling a part that is working, or has nothing to do, from one that has stalled."""

import time
from typing import Protocol

STALLED_AFTER_SECONDS = 30


class Heartbeat:
    """`pause` is the longest that its part may rightly spend on one wait."""

    def __init__(self, pause: float = 0) -> None:
        self._pause = pause
        self.beat()

    def beat(self) -> None:
        # Not the wall clock, whose steps would pass for stalls, or hide them.
        self._last = time.monotonic()

    @property
    def stalled(self) -> bool:
        return time.monotonic() - self._last > STALLED_AFTER_SECONDS + self._pause


class Part(Protocol):
    """One of the bot's loops."""

    heartbeat: Heartbeat

    async def run(self) -> None: ...
