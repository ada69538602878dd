"""Keeping one person's flood of updates from costing everybody else."""

from cachetools import TTLCache

from bot.chat.api.pace import Pace

_ALLOWED = Pace(rate=10, burst=100)
_WARN_EVERY_SECONDS = 10
_PEOPLE = 10_000


class FloodGate:
    """Counts each person's updates."""

    def __init__(self) -> None:
        self._paced_until: TTLCache[int, float] = TTLCache(_PEOPLE, ttl=60)
        self._warned: TTLCache[int, bool] = TTLCache(_PEOPLE, ttl=_WARN_EVERY_SECONDS)

    def admits(self, person: int, received_at: float) -> bool:
        return _ALLOWED.ready_at(self._paced_until.get(person, 0)) <= received_at

    def count(self, person: int, received_at: float) -> None:
        self._paced_until[person] = _ALLOWED.spend(self._paced_until.get(person, 0), received_at)

    def should_warn(self, person: int) -> bool:
        if person in self._warned:
            return False
        self._warned[person] = True
        return True
