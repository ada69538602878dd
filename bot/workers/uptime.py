"""Telling time in which the bot could be played from time that it was off, asleep or offline."""

import math

from bot.storage.database import Database, Transaction
from bot.storage.uptime import NOTE_EVERY
from bot.usecases.outages import note_uptime
from bot.workers.retrying import transact


class Uptime:
    def __init__(self, database: Database) -> None:
        self.connected = False
        """Kept true by whatever receives updates."""
        self._database = database
        self._noted_at = -math.inf
        self._ticked_at = -math.inf

    async def tick(self) -> None:
        if not self.connected:
            self._ticked_at = -math.inf
            return
        since_noted = abs(self._database.clock() - self._noted_at)
        if self._interrupted() or since_noted > NOTE_EVERY:
            self._noted_at = await transact("record uptime", self._database.writing, self._note)
        self._ticked_at = self._lived()

    def _lived(self) -> float:
        """The date, which runs on while the computer sleeps, less what was skipped on purpose."""
        clock = self._database.clock
        return clock() - clock.skipped

    def _interrupted(self) -> bool:
        return self._lived() - self._ticked_at > NOTE_EVERY

    async def _note(self, tx: Transaction) -> float:
        # Asked again, since waiting for the database is an interruption too.
        await note_uptime(tx, interrupted=self._interrupted())
        return tx.now
