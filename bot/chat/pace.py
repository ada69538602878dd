"""Keeping under Telegram's flood limits."""

from typing import NamedTuple

BURST = 3


class Pace(NamedTuple):
    """So many messages a second, after a short burst. A rate of 0 is no limit."""

    rate: float
    burst: float = BURST

    def spend(self, paced_until: float, now: float) -> float:
        """When the allowance will be full again, after one more message."""
        return max(paced_until, now) + 1 / self.rate if self.rate else 0

    def ready_at(self, paced_until: float) -> float:
        """When the next message may go."""
        return paced_until - (self.burst - 1) / self.rate if self.rate else 0
