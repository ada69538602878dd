"""The bot's wall clock, which the run steps. Telegram's own does not step."""

import multiprocessing
import time
from ctypes import c_double

_HOUR = 3600
# Together they stay well within the two days for which the bot remembers an update's id.
STEPS = {
    "hours forward": (2 * _HOUR, 3 * _HOUR),
    "seconds back": (-5, -2),
    "minutes forward": (120, 900),
    "an hour back": (-_HOUR, -_HOUR),
}


class SteppedClock:
    """Its offset is in shared memory, so every process that is started with it follows."""

    def __init__(self):
        self._offset = multiprocessing.RawValue(c_double)
        self._skipped = multiprocessing.RawValue(c_double)
        self._repeats = []

    @property
    def skipped(self):
        return self._skipped.value

    def __call__(self):
        return time.time() + self._offset.value + self.skipped

    def skip(self, seconds):
        """Unlike a step, which is an error, the bot takes this for time in which it served."""
        self._skipped.value += seconds

    def step(self, kind, chance):
        seconds = chance.uniform(*STEPS[kind])
        self._offset.value += seconds
        if kind == "seconds back":
            self._repeats.append((time.monotonic(), time.monotonic() - seconds))

    def repeated_itself(self, since, until):
        """Whether, between two monotonic times, it told a time that it had only just told."""
        return any(since <= end and start <= until for start, end in self._repeats)
