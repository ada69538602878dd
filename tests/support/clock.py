"""The date, for a bot on a `StillLoop`."""

import asyncio
import time
from datetime import UTC, datetime

# Far from midnight in most zones, and from any change of their clocks.
_FIRST_DAY = datetime(2040, 1, 11, 12, tzinfo=UTC).timestamp()


class Clock:
    """It moves when the loop's time jumps, and by what the test has `skipped` or `slept`."""

    def __init__(self):
        self.skipped = 0
        self.slept = 0
        """Unlike a skip, the bot takes this for time in which its computer was asleep."""
        self.real = False
        """If set, it keeps real time, as a bot in another process does."""
        self._loop = asyncio.get_running_loop()
        # A browser or a command must find it near its own.
        self._start = (time.time() if self._loop.real_time else _FIRST_DAY) - self._loop.jumped

    def __call__(self):
        unskipped = time.time() if self.real else self._start + self._loop.jumped
        return unskipped + self.skipped + self.slept

    def move_on(self):
        """By an instant, so that what happens next is later: the bot orders things by date."""
        self._start += 1e-5
