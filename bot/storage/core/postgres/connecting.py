"""Reaching PostgreSQL, with limits that keep a dead peer from holding anybody up."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any
from urllib.parse import unquote

from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from bot.storage.core.errors import (
    TRANSACTION_SECONDS,
    StorageUnavailableError,
    UnusableDatabaseError,
    cause_of,
    reporting_outages,
)

NAME = "The PostgreSQL database"
_LIBPQ_DEFAULTS = {
    "application_name": "pinnacolo",
    "client_encoding": "utf8",
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
}
_WAIT_FOR_LOCKS = f"SET LOCAL lock_timeout = '{TRANSACTION_SECONDS}s'"
# A failure to connect comes with no error code.
_LASTING = ("authentication failed", "no password", "does not exist", "pg_hba.conf", "invalid ")


def require_support() -> None:
    """For the running bot. One-off commands use no event loop, and work anywhere."""
    if sys.platform == "win32":
        raise UnusableDatabaseError(
            "DATABASE_URL names PostgreSQL, on which the bot cannot run under Windows: its driver "
            "refuses the event loop there. Use SQLite, or run the bot in WSL or Docker."
        )


def with_driver(url: URL) -> URL:
    if find_spec("psycopg") is None:
        raise UnusableDatabaseError(
            "DATABASE_URL names PostgreSQL, whose driver is not installed. Install the `postgres` "
            "extra: in the project's folder, `uv sync --extra postgres` or "
            "`pip install '.[postgres]'`."
        )
    query: dict[str, Any] = _LIBPQ_DEFAULTS | dict(url.query)
    return url.set(
        drivername="postgresql+psycopg", host=url.host and unquote(url.host), query=query
    )


@contextmanager
def transaction_on(url: URL) -> Iterator[Connection]:
    """For work that is done once. Failures are sorted into those that may pass, and the rest."""
    engine = create_engine(with_driver(url), poolclass=NullPool, hide_parameters=True)
    try:
        with reporting_outages(), engine.begin() as connection:
            connection.exec_driver_sql(_WAIT_FOR_LOCKS)
            yield connection
    except StorageUnavailableError as error:
        if not any(words in str(error) for words in _LASTING):
            raise
        raise _refusal(str(error)) from None
    except DBAPIError as error:
        raise _refusal(cause_of(error)) from None


def _refusal(cause: str) -> UnusableDatabaseError:
    return UnusableDatabaseError(
        f"{NAME} cannot be used: {cause}. Check DATABASE_URL, and that its user owns the database."
    )
