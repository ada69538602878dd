"""Leases as rows. A living worker renews its own, and a dead one's run out."""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from sqlalchemy import Double, Executable, bindparam, func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.core.backend import Rows
from bot.storage.core.errors import StorageUnavailableError, in_time
from bot.storage.core.schema import leases

LEASE_SECONDS = 15
RENEW_EVERY_SECONDS = 3

# The server's clock, so that workers need not agree on the time.
_now = func.extract("epoch", func.now()).cast(Double)
_mine = leases.c.worker == bindparam("me")
# No lease is given for so long, so the clock has gone back.
_run_out = ~leases.c.until.between(_now, _now + 2 * LEASE_SECONDS)
_lease = {"worker": bindparam("me"), "until": _now + LEASE_SECONDS}
_TAKE = (
    insert(leases)
    .values(subject=bindparam("wanted"), **_lease)
    .on_conflict_do_update(index_elements=["subject"], set_=_lease, where=_run_out | _mine)
    .returning(leases.c.subject)
)
_held = leases.c.subject.in_(bindparam("held", expanding=True))
_RENEW = leases.update().where(_mine, _held).values(until=_lease["until"])
_RELEASE = leases.delete().where(_mine, _held)
_expired = select(leases.c.subject).where(_run_out).with_for_update(skip_locked=True)
_SWEEP = leases.delete().where(leases.c.subject.in_(_expired))
ANY_HELD = select(leases.c.subject).where(~_run_out).limit(1)
_WORKERS = select(func.count(leases.c.worker.distinct()))


class RowLeases:
    def __init__(self, engine: AsyncEngine) -> None:
        self.workers = 1
        self._engine = engine
        self._me = f"{os.getpid()}-{secrets.token_hex(8)}"
        self._held: set[str] = set()

    @asynccontextmanager
    async def take(self, subject: str) -> AsyncIterator[bool]:
        taken = False
        with suppress(StorageUnavailableError):
            taken = (await self._run(_TAKE, wanted=subject)).first() is not None
        if not taken:
            yield False
            return
        self._held.add(subject)
        try:
            yield True
        finally:
            self._held.remove(subject)
            # Failing that, it runs out.
            with suppress(StorageUnavailableError):
                await self._run(_RELEASE, held=[subject])

    async def keep(self) -> None:
        while True:
            # An outage is reported by the work that it holds up.
            with suppress(StorageUnavailableError):
                await self._run(_RENEW, held=list(self._held))
                # A lease on its own name lets an idle worker be counted.
                await self._run(_TAKE, wanted=f"worker {self._me}")
                await self._run(_SWEEP)
                self.workers = max(1, (await self._run(_WORKERS)).scalar_one())
            await asyncio.sleep(RENEW_EVERY_SECONDS)

    async def _run(self, statement: Executable, **values: Any) -> Rows:
        async with in_time(), self._engine.connect() as connection:
            return await connection.execute(statement, {"me": self._me, **values})
