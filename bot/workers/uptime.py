"""Telling time in which the bot could be played from time that it was off, asleep or offline."""

import math
import time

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
        # By the real clock, since a day skipped in the playground is no sleep.
        self._ticked_at = -math.inf

    async def tick(self) -> None:
        if not self.connected:
            self._ticked_at = -math.inf
            return
        since_noted = abs(self._database.clock() - self._noted_at)
        if self._interrupted() or since_noted > NOTE_EVERY:
            self._noted_at = await transact("record uptime", self._database.writing, self._note)
        self._ticked_at = time.time()

    def _interrupted(self) -> bool:
        return time.time() - self._ticked_at > NOTE_EVERY

    async def _note(self, tx: Transaction) -> float:
        # Asked again, since waiting for the database is an interruption too.
        await note_uptime(tx, interrupted=self._interrupted())
        return tx.now
