"""Transactions, the same on SQLite and on PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, MutableMapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from itertools import product
from typing import Any, TypeVar

from cachetools import LRUCache, TTLCache
from sqlalchemy import (
    URL,
    Column,
    CompoundSelect,
    Executable,
    RowMapping,
    Select,
    Table,
    UpdateBase,
    make_url,
    select,
)

from bot.clock import SYSTEM_CLOCK, Clock, steady
from bot.incidents import Incidents
from bot.model.changes import Change
from bot.model.circles import Answer
from bot.model.hosting import Hosting
from bot.storage.core.backend import Backend, Link, Rows, Values
from bot.storage.core.errors import DamagedRowError, in_time
from bot.storage.core.sqlite.backend import Sqlite
from bot.storage.core.sqlite.compiled import compiled
from bot.storage.core.sqlite.connection import SqliteConnection
from engine.match import Match

_T = TypeVar("_T")
Listener = Callable[["Transaction", Change], Awaitable[None]]
Query = Select[*tuple[Any, ...]] | CompoundSelect[*tuple[Any, ...]]
Hearer = Callable[[Collection[int] | None], None]

# Enough for every live match, since one that has dropped out must be replayed for its next move.
_MATCHES_IN_MEMORY = 2500
_SECONDS_IN_MEMORY = 600
_ANSWERS_IN_MEMORY = 50_000


@dataclass(slots=True)
class Transaction:
    """One unit of work. `now` is read once, so that all its rows agree on the time."""

    backend: Backend
    connection: Link
    now: float
    hosting: Hosting
    replayed: MutableMapping[str, Match]
    """Matches as this process last saw them committed, by id."""
    memberships: MutableMapping[tuple[int, int], Answer]
    """What Telegram has lately told this process, by group and person."""
    group_admins: MutableMapping[tuple[int, int], bool | None]
    """The same for being a group's admin, until the request that asked has ended."""
    incidents: Incidents
    off_the_loop: bool = False
    reopen: Callable[[], Awaitable[Link]] | None = None
    """Gives a reader a new snapshot, whose statements run off the event loop."""
    listeners: Sequence[Listener] = ()
    locks: bool = False
    """Whether it writes beside other writers, and so must lock what it decides on."""
    posted: bool = False
    """Whether it has given the courier something to send."""
    erased: bool = False
    """Whether it has deleted something that must not stay on the disk."""
    changes: list[Change] = field(default_factory=list)
    signalled: set[int] = field(default_factory=set)
    """Players and groups for `Database.listen` to hear of, in every process, after the commit."""
    to_remember: dict[str, Match] = field(default_factory=dict)

    @property
    def is_writer(self) -> bool:
        return self.reopen is None

    async def execute(self, statement: Executable, values: Values = None) -> Rows:
        return await self.connection.execute(statement, values)

    async def fetch(self, query: Query, **values: Any) -> Sequence[Sequence[Any]]:
        """Quicker than `execute`, for a constant statement that runs often. See `Compiled`."""
        if isinstance(link := self.connection, SqliteConnection):
            return compiled(query, ()).fetch(link.raw, values)
        return (await self.execute(query, values)).all()

    async def keys(self, query: Query, **values: Any) -> list[Any]:
        """As `fetch`, for its first column. Each value comes once."""
        return list(dict.fromkeys(row[0] for row in await self.fetch(query, **values)))

    async def named(self, query: Query, **values: Any) -> list[dict[str, Any]]:
        """As `fetch`, with each row by the names of its columns."""
        names = query.selected_columns.keys()
        return [dict(zip(names, row, strict=True)) for row in await self.fetch(query, **values)]

    async def write(self, statement: UpdateBase, **values: Any) -> int:
        """As `fetch`. Returns how many rows it changed."""
        if isinstance(link := self.connection, SqliteConnection):
            return compiled(statement, tuple(values)).run(link.raw, values).rowcount
        return (await self.execute(statement, values)).rowcount

    async def report(self, statement: Executable, values: Values = None) -> Rows:
        """For a query that reads a whole history."""
        assert self.off_the_loop, "only a `long_query` may read so much"
        return await self.execute(statement, values)

    def readable(
        self, rows: Rows, read: Callable[[RowMapping], _T], named: Callable[[RowMapping], str]
    ) -> list[_T]:
        """A row that cannot be read is reported under its name, and passed over."""
        found = []
        for row in rows.mappings():
            try:
                found.append(read(row))
            except DamagedRowError:
                self.incidents.set_aside(named(row))
        return found

    async def leave_the_loop(self) -> None:
        if not self.off_the_loop:
            assert self.reopen, "a writer must be quick"
            self.connection, self.off_the_loop = await self.reopen(), True

    async def record(self, change: Change) -> None:
        self.changes.append(change)
        for listener in self.listeners:
            await listener(self, change)

    @asynccontextmanager
    async def savepoint(self) -> AsyncIterator[None]:
        """If the block raises, its rows, its changes and its remembered matches are all undone."""
        recorded, to_remember = len(self.changes), dict(self.to_remember)
        try:
            async with self.connection.begin_nested():
                yield
        except BaseException:
            self.changes, self.to_remember = self.changes[:recorded], to_remember
            raise

    async def insert_new(self, table: Table, values: Values) -> None:
        await self.execute(self.backend.insert_new(table), values)

    async def lock(self, key: Column[Any], value: object) -> None:
        """Keep other writers off a row until the commit. Call it before reading what it guards."""
        if self.locks:
            await self.execute(select(key).where(key == value).with_for_update())

    async def keep(self, key: Column[Any], value: object) -> None:
        """Keep a row from being deleted until the commit. Others may still change it."""
        if self.locks:
            row = select(key).where(key == value)
            await self.execute(row.with_for_update(read=True, key_share=True))


class Database:
    """Its transactions raise StorageUnavailableError, and on SQLite DamagedDatabaseError."""

    def __init__(self, url: str, clock: Clock = SYSTEM_CLOCK) -> None:
        self.url = make_url(url)
        self.clock = clock
        self.hosting = Hosting()
        self.posted = asyncio.Event()
        """Set after each commit that gave the courier something to do."""
        self.listeners: list[Listener] = []
        """Hear of each change at once, and may write in its transaction."""
        self.followers: list[Callable[[Change], None]] = []
        """Hear of each change that this process has committed, in order."""
        self.incidents = Incidents()
        self.memberships: MutableMapping[tuple[int, int], Answer] = LRUCache(_ANSWERS_IN_MEMORY)
        self.group_admins: dict[tuple[int, int], bool | None] = {}
        self._hear: Hearer = lambda _: None
        self._replayed: TTLCache[str, Match] = TTLCache(
            _MATCHES_IN_MEMORY, _SECONDS_IN_MEMORY, steady
        )
        self._backend = _backend_for(self.url)
        self.leases = self._backend.leases

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Transaction]:
        """Commits on leaving, durably. Make no network call inside."""
        backend = self._backend
        async with in_time(self.url.database), backend.writing() as link:
            tx = self._transaction(link)
            tx.listeners, tx.locks = self.listeners, backend.concurrent_writers
            yield tx
            if tx.erased:
                backend.scrub()
            if backend.signals:
                await backend.signals.send(link, tx.signalled)
        self._replayed.update(tx.to_remember)
        self._hear(tx.signalled)
        if tx.posted:
            self.posted.set()
        for change, follower in product(tx.changes, self.followers):
            try:
                follower(change)
            except Exception:  # It must not pass for a failed commit.
                self.incidents.set_aside("what follows a change")

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        """Sees one snapshot, and waits for no writer. Be quick, or else `leave_the_loop`."""

        async def reopen() -> Link:
            await stack.aclose()
            return await stack.enter_async_context(self._backend.reporting())

        async with in_time(self.url.database), AsyncExitStack() as stack:
            tx = self._transaction(await stack.enter_async_context(self._backend.reading()))
            tx.reopen = reopen
            yield tx
        self._replayed.update(tx.to_remember)

    def _transaction(self, link: Link) -> Transaction:
        shared = self._replayed, self.memberships, self.group_admins, self.incidents
        return Transaction(self._backend, link, self.clock(), self.hosting, *shared)

    async def listen(self, hear: Hearer) -> None:
        """Pass on signals from now on. `hear` gets None whenever some may have been missed."""
        self._hear = hear
        if signals := self._backend.signals:
            await signals.listen(hear)

    async def close(self) -> None:
        await self._backend.close()


def is_sqlite(url: str | URL) -> bool:
    return make_url(url).get_backend_name() == "sqlite"


def _backend_for(url: URL) -> Backend:
    if is_sqlite(url):
        return Sqlite(url.database or "")
    # Its driver is an extra.
    from bot.storage.core.postgres.backend import Postgres

    return Postgres(url)
