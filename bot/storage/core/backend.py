"""What the rest of storage needs from SQLite or from PostgreSQL."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol, TypeVar

from sqlalchemy import Connection, CursorResult, Executable, Insert, Table

Values = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None
Rows = CursorResult[*tuple[Any, ...]]

_T = TypeVar("_T")


class Link(Protocol):
    """The part of SQLAlchemy's AsyncConnection that is used."""

    async def execute(self, statement: Executable, values: Values, /) -> Rows: ...

    async def run_sync(self, work: Callable[[Connection], _T], /) -> _T: ...

    def begin_nested(self) -> AbstractAsyncContextManager[object]: ...


class Leases(Protocol):
    """Who does work that spans a network call or a long thought, and so no transaction can hold."""

    @property
    def workers(self) -> int:
        """How many processes share such work."""

    def take(self, subject: str) -> AbstractAsyncContextManager[bool]:
        """Yields whether the subject is this process's until the block ends."""

    async def keep(self) -> None:
        """Must run for as long as leases are taken."""


class Signals(Protocol):
    """Word to the other processes that there is news for some players. It may be lost."""

    async def send(self, link: Link, player_ids: Collection[int]) -> None:
        """It arrives once the transaction has committed."""

    async def listen(self, hear: Callable[[Collection[int] | None], None]) -> None:
        """`hear` gets None whenever some may have been missed."""


class Backend(Protocol):
    @property
    def concurrent_writers(self) -> bool: ...

    @property
    def leases(self) -> Leases: ...

    @property
    def signals(self) -> Signals | None:
        """None where there is only one process."""

    def writing(self) -> AbstractAsyncContextManager[Link]: ...

    def reading(self) -> AbstractAsyncContextManager[Link]: ...

    def reporting(self) -> AbstractAsyncContextManager[Link]: ...

    def insert_new(self, table: Table) -> Insert:
        """An INSERT that passes over rows whose key is taken."""

    def scrub(self) -> None:
        """Have this commit leave as little of deleted rows on the disk as the database allows."""

    async def close(self) -> None: ...
