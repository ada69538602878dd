"""PostgreSQL: writers side by side, in any number of processes, kept apart by row locks."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import cache

from sqlalchemy import URL, Insert, Table
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.storage.core.backend import Link
from bot.storage.core.postgres.connecting import require_support, with_driver
from bot.storage.core.postgres.leases import RowLeases
from bot.storage.core.postgres.signals import Notifications

# A worker that hangs, or whose machine vanishes, loses its row locks after this long. Set for
# each transaction, since a pooler may hand the session to somebody else.
_LET_GO = "SET LOCAL idle_in_transaction_session_timeout = '15s'"


class Postgres:
    concurrent_writers = True

    def __init__(self, url: URL) -> None:
        require_support()
        self._writers = _engine(url, "READ COMMITTED", connections=4)
        self._readers = _engine(url, "REPEATABLE READ", connections=2)
        self._leasing = _engine(url, "AUTOCOMMIT", connections=2)
        self.leases = RowLeases(self._leasing)
        self._listening = _engine(url, "AUTOCOMMIT", connections=1)
        self.signals = Notifications(self._listening)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Link]:
        async with self._writers.begin() as connection:
            await connection.exec_driver_sql(_LET_GO)
            yield connection

    def reading(self) -> AbstractAsyncContextManager[Link]:
        return self._readers.begin()

    reporting = reading

    @staticmethod
    @cache
    def insert_new(table: Table) -> Insert:
        return insert(table).on_conflict_do_nothing()

    def scrub(self) -> None:
        """Deleted rows are left to the server's vacuum."""

    async def close(self) -> None:
        for engine in (self._writers, self._readers, self._leasing, self._listening):
            await engine.dispose()


def _engine(url: URL, isolation: str, connections: int) -> AsyncEngine:
    return create_async_engine(
        with_driver(url),
        isolation_level=isolation,
        pool_size=connections,
        max_overflow=0,
        # The wait for a connection counts towards its transaction's time.
        pool_timeout=None,
        hide_parameters=True,
        # Looking for it at the first connection would turn a stop just then into an error.
        use_native_hstore=False,
        # Prepared statements do not survive every pooler.
        connect_args={"prepare_threshold": None},
    )
