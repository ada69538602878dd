"""Signals between workers, by LISTEN and NOTIFY."""

import asyncio
import secrets
from collections.abc import Callable, Collection
from contextlib import suppress

from sqlalchemy import bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.core.backend import Link
from bot.storage.core.errors import StorageUnavailableError, reporting_outages

_CHANNEL = "pinnacolo"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("text")))
# A payload holds under 8,000 bytes.
_IDS_AT_ONCE = 300
_RETRY_SECONDS = 1


class Notifications:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._me = secrets.token_hex(8)

    async def send(self, link: Link, player_ids: Collection[int]) -> None:
        ids = list(map(str, player_ids))
        for start in range(0, len(ids), _IDS_AT_ONCE):
            text = " ".join([self._me, *ids[start : start + _IDS_AT_ONCE]])
            await link.execute(_NOTIFY, {"text": text})

    async def listen(self, hear: Callable[[Collection[int] | None], None]) -> None:
        # Not at the top, where a missing driver would fail before it could be explained.
        from psycopg import OperationalError

        while True:
            # An outage is reported by the work that it holds up.
            with suppress(StorageUnavailableError, OperationalError), reporting_outages():
                await self._listen(hear)
            await asyncio.sleep(_RETRY_SECONDS)

    async def _listen(self, hear: Callable[[Collection[int] | None], None]) -> None:
        async with self._engine.connect() as connection:
            try:
                await connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
                hear(None)
                driver = (await connection.get_raw_connection()).driver_connection
                assert driver is not None
                async for notification in driver.notifies():
                    sender, *ids = notification.payload.split(" ")
                    if sender != self._me:
                        hear([int(each) for each in ids])
            finally:
                await connection.invalidate()
