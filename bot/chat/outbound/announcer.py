"""Feeding an announcement to the outbox, only as fast as live play leaves room for."""

from functools import partial

from bot.clock import steady
from bot.storage.chat import outbox
from bot.storage.core.database import Database
from bot.usecases.admin import announcing
from bot.workers.containing import Quarantine
from bot.workers.loop import Loop
from bot.workers.retrying import transact

_SHARE_OF_RATE = 1 / 3
_FASTEST = 100
_BUSY_CHATS = 3


class Announcer(Loop):
    def __init__(self, database: Database, overall_rate: float) -> None:
        self._rate = overall_rate * _SHARE_OF_RATE or _FASTEST
        super().__init__(pause=1 / self._rate)
        self._database = database
        self._quarantine = Quarantine(database)
        self._next_at = 0.0

    async def step(self) -> float | None:
        self.beat()
        if (wait := self._next_at - steady()) > 0:
            return wait
        read = partial(transact, "look for announcements", self._database.reading)
        sending = {f"announcement {a.id}": a.id for a in await read(announcing.under_way)}
        item = next((each for each in sending if each not in self._quarantine), None)
        if item is None:
            return None
        waiting, now = await read(outbox.waiting_chats), self._database.clock()
        if sum(chat.ready_at <= now for chat in waiting) < _BUSY_CHATS:
            with self._quarantine.guarding(item):
                await transact(
                    "announce", self._database.writing, announcing.hand_out, sending[item]
                )
        self._next_at = steady() + self._database.leases.workers / self._rate
        return 0
