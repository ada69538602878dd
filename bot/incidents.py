"""What the host should hear of. Each is an error in the log, and is counted for /admin."""

import logging
from collections import deque
from enum import StrEnum, auto
from typing import NamedTuple

from cachetools import TTLCache

from bot.clock import steady

_REMEMBERED = 10_000
_REPEAT_SECONDS = 3600

log = logging.getLogger(__name__)


class Topic(StrEnum):
    """These names are stored."""

    SET_ASIDE = auto()
    STALL = auto()
    BACKUP = auto()


class Incident(NamedTuple):
    topic: Topic
    part: str = ""
    """The one that stalled."""


class Incidents:
    """Held in memory until the database takes them, since it may be the trouble."""

    def __init__(self) -> None:
        self.unrecorded: deque[Incident] = deque(maxlen=_REMEMBERED)
        self._known: TTLCache[str, bool] = TTLCache(_REMEMBERED, _REPEAT_SECONDS, steady)

    def report(self, incident: Incident, message: str, *arguments: object) -> None:
        """Logs the traceback too, if an exception is being handled."""
        log.exception(message, *arguments)
        self.unrecorded.append(incident)

    def set_aside(self, item: str) -> None:
        """An item that is met again and again is reported once an hour."""
        if item not in self._known:
            self._known[item] = True
            self.report(Incident(Topic.SET_ASIDE), "Set aside: %s.", item)
