"""Keeping one person's flood of updates or requests from costing everybody else."""

from cachetools import LRUCache, TTLCache

from bot.clock import steady
from bot.model.pace import Pace

_ALLOWED = Pace(rate=10, burst=100)
_WARN_EVERY_SECONDS = 10
_PEOPLE = 10_000


class FloodGate:
    """Counts what each person sends."""

    def __init__(self) -> None:
        self._counted: LRUCache[int, tuple[float, float]] = LRUCache(_PEOPLE)
        self._warned: TTLCache[int, bool] = TTLCache(_PEOPLE, _WARN_EVERY_SECONDS, steady)

    def admits(self, person: int, received_at: float) -> bool:
        return _ALLOWED.ready_at(self._paced_until(person, received_at)) <= received_at

    def count(self, person: int, received_at: float) -> None:
        paced_until = _ALLOWED.spend(self._paced_until(person, received_at), received_at)
        self._counted[person] = received_at, paced_until

    def _paced_until(self, person: int, now: float) -> float:
        counted_at, paced_until = self._counted.get(person, (0, 0))
        # If the clock has gone back, they start afresh.
        return paced_until if counted_at <= now else 0

    def should_warn(self, person: int) -> bool:
        if person in self._warned:
            return False
        self._warned[person] = True
        return True
