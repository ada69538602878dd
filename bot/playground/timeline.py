"""Skipping ahead, so that what takes days can be tried in a minute."""

import time

_DAY = 24 * 3600


class Timeline:
    """A clock that gives real time, plus the days that the page has skipped."""

    def __init__(self) -> None:
        self.days_skipped = 0

    def __call__(self) -> float:
        return time.time() + self.days_skipped * _DAY

    def skip_day(self) -> None:
        self.days_skipped += 1
