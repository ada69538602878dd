"""Passing every incident on to the admins."""

import asyncio

from bot.model.hosting import Hosting
from bot.storage.database import Database
from bot.usecases.alarms import record_incidents
from bot.workers.heartbeat import Heartbeat
from bot.workers.retrying import TICK_SECONDS, transact


class Alarms:
    def __init__(self, database: Database, hosting: Hosting) -> None:
        self.heartbeat = Heartbeat()
        self._database = database
        self._hosting = hosting

    async def run(self) -> None:
        unrecorded = self._database.incidents.unrecorded
        while True:
            if incidents := [unrecorded.popleft() for _ in range(len(unrecorded))]:
                writing, arguments = self._database.writing, (self._hosting, incidents)
                await transact("record errors", writing, record_incidents, *arguments)
            self.heartbeat.beat()
            await asyncio.sleep(TICK_SECONDS)
