"""Telling a part that is working, or has nothing to do, from one that has stalled."""

from bot.storage.database import Clock

STALLED_AFTER_SECONDS = 30


class Heartbeat:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.beat()

    def beat(self) -> None:
        self._last = self._clock()

    @property
    def stalled(self) -> bool:
        return self._clock() - self._last > STALLED_AFTER_SECONDS
