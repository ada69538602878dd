"""Passing every incident on to the admins."""

from bot.storage.core.database import Database
from bot.usecases.admin.alarms import record_incidents
from bot.workers.loop import Loop
from bot.workers.retrying import transact


class Alarms(Loop):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database

    async def step(self) -> None:
        unrecorded = self._database.incidents.unrecorded
        if incidents := [unrecorded.popleft() for _ in range(len(unrecorded))]:
            await transact("record errors", self._database.writing, record_incidents, incidents)
        self.beat()
