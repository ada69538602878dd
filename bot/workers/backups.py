"""A verified copy of the SQLite database each day."""

import asyncio
import logging
import math
from collections.abc import Callable
from datetime import date

from bot.clock import day_of
from bot.incidents import Incident, Topic
from bot.storage.core.database import Database
from bot.storage.core.errors import StorageUnavailableError, UnusableDatabaseError
from bot.storage.core.sqlite import files
from bot.storage.core.sqlite.copies import Copies
from bot.workers.loop import Loop

_RETRY_SECONDS = 3600
_LONGEST_SECONDS = 600

log = logging.getLogger(__name__)


class Backups(Loop):
    def __init__(self, database: Database, copies: Copies, on_made: Callable[[], None]) -> None:
        super().__init__(pause=_LONGEST_SECONDS)
        self.made_at: float | None = None
        self._database = database
        self._copies = copies
        self._on_made = on_made
        self._done_for: date | None = None
        self._failed_at = -math.inf

    async def step(self) -> None:
        now = self._database.clock()
        today = day_of(now, self._database.hosting.zone)
        if today != self._done_for and abs(now - self._failed_at) > _RETRY_SECONDS:
            async with self._database.leases.take("backups") as ours:
                if ours and await self._back_up(today):
                    self._done_for = today
                elif ours:
                    self._failed_at = now
        self.beat()

    async def _back_up(self, day: date) -> bool:
        try:
            async with asyncio.timeout(_LONGEST_SECONDS):
                if await asyncio.to_thread(self._make, day):
                    log.info("Backed up to %s.", self._copies.daily(day))
                    self._on_made()
            return True
        except (UnusableDatabaseError, StorageUnavailableError) as error:
            cause = str(error).rstrip(".")
        except TimeoutError:
            cause = "its disk does not answer"
        said = "No daily backup was made: %s. The newest one is kept. Trying again in an hour."
        self._database.incidents.report(Incident(Topic.BACKUP), said, cause)
        return False

    def _make(self, day: date) -> bool:
        try:
            return self._copies.make_daily(day)
        finally:
            with files.explaining(self._copies.daily(day)):
                newest = self._copies.dailies(day)[-1:]
                self.made_at = next((file.stat().st_mtime for file in newest), None)
