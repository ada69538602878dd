"""The two ways in which a database can fail."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError


class StorageUnavailableError(Exception):
    """The database cannot be used just now (a full disk, a lock, a restart). Try again."""


class UnusableDatabaseError(Exception):
    """Something about a database that waiting will not cure. Says what to do."""


@contextmanager
def reporting_outages() -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError, InternalError) as error:
        raise StorageUnavailableError(cause_of(error)) from None
    except sqlite3.OperationalError as error:
        raise StorageUnavailableError(str(error)) from None


def cause_of(error: DBAPIError) -> str:
    """The driver's first line alone, since the details may quote a row."""
    return " ".join(str(error.orig).partition("\n")[0].split()).rstrip(".")
