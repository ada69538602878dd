"""SQLite: one writer at a time, and one commit for all the writers that are queueing."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from sqlalchemy import URL, Insert, Table
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import create_async_engine

from bot.storage.core.backend import Link
from bot.storage.core.errors import StorageUnavailableError
from bot.storage.core.sqlite import decoding
from bot.storage.core.sqlite.connection import SqliteConnection
from bot.storage.core.sqlite.leases import FileLeases

_SCRUB_EVERY_SECONDS = 0.5


class _Turns:
    """A connection that opens at its first use, and has one user at a time."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._lock = asyncio.Lock()
        self._open: SqliteConnection | None = None

    async def __aenter__(self) -> SqliteConnection:
        await self._lock.acquire()
        try:
            self._open = self._open or await SqliteConnection.to(self._path)
        except BaseException:
            self._lock.release()
            raise
        return self._open

    async def __aexit__(self, *_: object) -> None:
        self._lock.release()

    async def close(self) -> None:
        async with self._lock:
            if self._open:
                await self._open.close()


class Sqlite:
    concurrent_writers = False
    signals = None

    def __init__(self, path: str) -> None:
        self.leases = FileLeases(path)
        self._writer, self._reader = _Turns(path), _Turns(path)
        url = URL.create("sqlite+aiosqlite", database=path)
        self._reports = create_async_engine(
            url,
            pool_timeout=None,
            hide_parameters=True,
            json_deserializer=decoding.read_json,
            connect_args={"factory": decoding.Connection},
        )
        self._next_commit: asyncio.Task[None] | None = None
        # The last process may have stopped before it could.
        self._to_scrub = True
        self._scrub_later: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Link]:
        """Each writer has a savepoint in a shared transaction, and returns once that is on disk.

        One that raises waits too, since its refusal may rest on the others' unsaved work.
        """
        failure: Exception | None = None
        async with self._writer as writer:
            if self._next_commit is None:
                await writer.begin_writing()
                # It takes its turn behind the writers who are ready now.
                self._next_commit = asyncio.create_task(self._commit())
                self._next_commit.add_done_callback(_leave_the_error_to_the_writers)
            commit = self._next_commit
            try:
                async with writer.begin_nested():
                    yield writer
            except Exception as error:
                if not writer.raw.in_transaction:
                    raise
                failure = error
            finally:
                # A full disk rolls back the whole transaction, with the earlier writers' work.
                if not writer.raw.in_transaction:
                    self._next_commit = None
        await asyncio.shield(commit)
        if failure:
            raise failure

    async def _commit(self) -> None:
        async with self._writer as writer:
            if self._next_commit is not asyncio.current_task():
                raise StorageUnavailableError("its transaction was rolled back")
            self._next_commit = None
            try:
                await writer.thread.commit()
            except sqlite3.Error:
                await writer.thread.rollback()
                raise
            self._to_scrub = self._to_scrub and not await writer.empty_log()
            if self._to_scrub and self._scrub_later is None:
                self._scrub_later = asyncio.create_task(self._keep_scrubbing())

    async def _keep_scrubbing(self) -> None:
        """The log cannot be emptied under a reader's snapshot, and no commit may follow its end."""
        while self._to_scrub:
            await asyncio.sleep(_SCRUB_EVERY_SECONDS)
            async with self._writer as writer:
                if self._to_scrub and self._next_commit is None:
                    self._to_scrub = not await writer.empty_log()
        self._scrub_later = None

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Link]:
        async with self._reader as reader:
            reader.raw.execute("BEGIN")
            try:
                yield reader
            finally:
                reader.raw.rollback()

    @asynccontextmanager
    async def reporting(self) -> AsyncIterator[Link]:
        """On the stock engine, whose statements run in threads."""
        async with self._reports.connect() as connection:
            await connection.exec_driver_sql("BEGIN")
            yield connection

    @staticmethod
    @cache
    def insert_new(table: Table) -> Insert:
        return insert(table).on_conflict_do_nothing()

    def scrub(self) -> None:
        self._to_scrub = True

    async def close(self) -> None:
        if self._next_commit:
            await asyncio.wait([self._next_commit])
        await self._reports.dispose()
        await self._reader.close()
        if self._scrub_later:
            self._scrub_later.cancel()
        await self._writer.close()
        self.leases.release()


def _leave_the_error_to_the_writers(commit: asyncio.Task[None]) -> None:
    """Otherwise asyncio would log it, if they have all failed by themselves."""
    if not commit.cancelled():
        commit.exception()
