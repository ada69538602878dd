"""Noticing a part that has stalled."""

import asyncio
import logging
from collections import Counter
from collections.abc import Mapping

from bot.incidents import Incident, Topic
from bot.storage.database import Database
from bot.workers.heartbeat import Part
from bot.workers.retrying import TICK_SECONDS

# After the computer wakes from sleep, every part needs a moment to beat again.
_LOOKS = 3

log = logging.getLogger(__name__)


async def watch(database: Database, parts: Mapping[str, Part]) -> None:
    """Reports each stall once. It uses no transaction, so it goes on when the database does not."""
    stalled_for: Counter[str] = Counter()
    while True:
        for name, part in parts.items():
            if part.heartbeat.stalled:
                stalled_for[name] += 1
                if stalled_for[name] == _LOOKS:
                    said = "The part `%s` has stalled."
                    database.incidents.report(Incident(Topic.STALL, name), said, name)
            elif stalled_for.pop(name, 0) >= _LOOKS:
                log.info("The part `%s` works again.", name)
        await asyncio.sleep(TICK_SECONDS)
