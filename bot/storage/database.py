"""Connections and transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, MutableMapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from cachetools import LRUCache
from sqlalchemy import Connection, CursorResult, Executable, event, make_url
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from engine.match import Match

Clock = Callable[[], float]

_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_BUSY_SECONDS = 2
_MATCHES_IN_MEMORY = 300


class StorageUnavailableError(Exception):
    """The database cannot be used just now (a full disk, a lock). Nothing was saved."""


@contextmanager
def _reporting_outages() -> Iterator[None]:
    try:
        yield
    except OperationalError as error:
        raise StorageUnavailableError(str(error.orig)) from None


@dataclass(slots=True)
class Transaction:
    """One unit of work. `now` is read once, so that all its rows agree on the time."""

    connection: AsyncConnection
    now: float
    replayed: MutableMapping[str, Match]
    """Matches as this process last saw them committed, by id."""
    posted: bool = False
    asked: bool = False
    erased: bool = False
    to_remember: dict[str, Match] = field(default_factory=dict)

    async def execute(
        self,
        statement: Executable,
        values: Mapping[str, Any] | Sequence[Mapping[str, Any]] | None = None,
    ) -> CursorResult[*tuple[Any, ...]]:
        with _reporting_outages():
            return await self.connection.execute(statement, values)


class Database:
    """Writers go one at a time; readers see a snapshot and wait for nobody."""

    def __init__(self, url: str, clock: Clock) -> None:
        self.url = make_url(url).set(drivername="sqlite+aiosqlite")
        self.clock = clock
        self.posted = asyncio.Event()
        """Set after each commit that gave the courier something to do."""
        self.asked = asyncio.Event()
        """Likewise for the thinker."""
        self._replayed: LRUCache[str, Match] = LRUCache(_MATCHES_IN_MEMORY)
        self._writing = asyncio.Lock()
        # A deferred BEGIN would let two writers read the same state, and one move be lost.
        self._writer = self._engine("BEGIN IMMEDIATE", connections=1)
        self._readers = self._engine("BEGIN", connections=2)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Transaction]:
        """Commits on leaving, durably. Make no network call inside."""
        async with self._writing:
            async with self._begin(self._writer) as tx:
                yield tx
            if tx.erased:
                await self._empty_journal()
        if tx.posted:
            self.posted.set()
        if tx.asked:
            self.asked.set()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        async with self._begin(self._readers) as tx:
            yield tx

    async def close(self) -> None:
        await self._readers.dispose()
        await self._writer.dispose()

    async def _empty_journal(self) -> None:
        """Deleted rows live on in the write-ahead log until it is emptied."""
        async with self._writer.connect() as connection:
            driver: Any = (await connection.get_raw_connection()).driver_connection
            # The commit stands either way, and a later checkpoint overwrites the log.
            with suppress(sqlite3.OperationalError):
                await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def _begin(self, engine: AsyncEngine) -> AsyncIterator[Transaction]:
        with _reporting_outages():
            async with engine.begin() as connection:
                tx = Transaction(connection, self.clock(), self._replayed)
                yield tx
        self._replayed.update(tx.to_remember)

    def _engine(self, begin: str, connections: int) -> AsyncEngine:
        engine = create_async_engine(
            self.url,
            pool_size=connections,
            max_overflow=0,
            pool_timeout=None,
            hide_parameters=True,
            connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
        )

        @event.listens_for(engine.sync_engine, "connect")
        def configure(connection: Any, _: object) -> None:
            cursor = connection.cursor()
            for pragma in _PRAGMAS:
                cursor.execute(f"PRAGMA {pragma}")
            cursor.close()

        @event.listens_for(engine.sync_engine, "begin")
        def start(connection: Connection) -> None:
            connection.exec_driver_sql(begin)

        return engine
