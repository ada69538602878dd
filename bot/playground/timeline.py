"""Skipping ahead, so that what takes days can be tried in a minute."""

from collections.abc import Callable
from dataclasses import dataclass

_DAY = 24 * 3600


@dataclass
class Timeline:
    """`skip` moves the clock on by so many seconds. The clock itself is the caller's."""

    skip: Callable[[float], None]
    days_skipped: int = 0

    def skip_day(self) -> None:
        self.skip(_DAY)
        self.days_skipped += 1
