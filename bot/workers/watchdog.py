"""Noticing a part that has stalled."""

import logging
from collections import Counter
from collections.abc import Mapping

from bot.incidents import Incident, Incidents, Topic
from bot.workers.loop import Loop

# After the computer wakes from sleep, every part needs a moment to beat again.
_LOOKS = 3

log = logging.getLogger(__name__)


class Watchdog(Loop):
    """Reports each stall once. It uses no transaction, so it goes on when the database does not."""

    def __init__(self, incidents: Incidents, parts: Mapping[str, Loop]) -> None:
        super().__init__()
        self._incidents = incidents
        self._parts = parts
        self._stalled_for: Counter[str] = Counter()

    async def step(self) -> None:
        for name, part in self._parts.items():
            if part.stalled:
                self._stalled_for[name] += 1
                if self._stalled_for[name] == _LOOKS:
                    said = "The part `%s` has stalled."
                    self._incidents.report(Incident(Topic.STALL, name), said, name)
            elif self._stalled_for.pop(name, 0) >= _LOOKS:
                log.info("The part `%s` works again.", name)
