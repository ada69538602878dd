"""A verified copy of the SQLite database each day."""

import asyncio
import logging
import math
from datetime import date, tzinfo

from bot.incidents import Incident, Topic
from bot.model.hosting import day_of
from bot.storage.daily_backups import DailyBackups
from bot.storage.database import Database
from bot.storage.errors import StorageUnavailableError, UnusableDatabaseError
from bot.workers.loop import Loop

_RETRY_SECONDS = 3600
_LONGEST_SECONDS = 600

log = logging.getLogger(__name__)


class Backups(Loop):
    def __init__(self, database: Database, daily: DailyBackups, zone: tzinfo | None) -> None:
        super().__init__(pause=_LONGEST_SECONDS)
        self.made_at: float | None = None
        self._database = database
        self._daily = daily
        self._zone = zone
        self._done_for: date | None = None
        self._failed_at = -math.inf

    async def step(self) -> None:
        now = self._database.clock()
        today = day_of(now, self._zone)
        if today != self._done_for and abs(now - self._failed_at) > _RETRY_SECONDS:
            async with self._database.claims.take("backups") as ours:
                if ours and await self._back_up(today):
                    self._done_for = today
                elif ours:
                    self._failed_at = now
        self.beat()

    async def _back_up(self, day: date) -> bool:
        try:
            async with asyncio.timeout(_LONGEST_SECONDS):
                if await asyncio.to_thread(self._make, day):
                    log.info("Backed up to %s.", self._daily.file_for(day))
            return True
        except (UnusableDatabaseError, StorageUnavailableError) as error:
            cause = str(error).rstrip(".")
        except TimeoutError:
            cause = "its disk does not answer"
        said = "No daily backup was made: %s. The older ones are kept. Trying again in an hour."
        self._database.incidents.report(Incident(Topic.BACKUP), said, cause)
        return False

    def _make(self, day: date) -> bool:
        try:
            return self._daily.make(day)
        finally:
            self.made_at = self._daily.newest_at(day)
