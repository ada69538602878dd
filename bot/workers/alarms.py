"""Passing every incident on to the admins."""

from bot.model.admin import Hosting
from bot.storage.core.database import Database
from bot.usecases.admin.alarms import record_incidents
from bot.workers.loop import Loop
from bot.workers.retrying import transact


class Alarms(Loop):
    def __init__(self, database: Database, hosting: Hosting) -> None:
        super().__init__()
        self._database = database
        self._hosting = hosting

    async def step(self) -> None:
        unrecorded = self._database.incidents.unrecorded
        if incidents := [unrecorded.popleft() for _ in range(len(unrecorded))]:
            writing, arguments = self._database.writing, (self._hosting, incidents)
            await transact("record errors", writing, record_incidents, *arguments)
        self.beat()
