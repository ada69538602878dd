"""Throw-away databases on the server that libpq's PG variables name, as pg_virtualenv sets them."""

import asyncio
import os
from contextlib import contextmanager
from uuid import uuid4

import psycopg

BLOCKED = (
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
)
_OURS = f"pinnacolo_test_{os.getpid()}_"
_COUNT_BLOCKED = """SELECT count(*) FROM pg_stat_activity
    WHERE starts_with(datname, %s) AND pg_blocking_pids(pid) <> '{}'"""


@contextmanager
def new_database(like=None):
    """Yields its URL. It is empty, or a copy of the database at the URL `like`."""
    name = _OURS + uuid4().hex
    template = like.rpartition("/")[2] if like else "template1"
    # On a cluster that syncs nothing, copying files takes half the time of the usual way.
    _run(f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY FILE_COPY")
    try:
        yield f"postgresql:///{name}"
    finally:
        _run(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def counting_blocked():
    """Yields a function that counts the statements waiting for a lock in this process's tests."""
    with psycopg.connect(autocommit=True) as connection:
        yield lambda: connection.execute(_COUNT_BLOCKED, [_OURS]).fetchone()[0]


async def control_server(*arguments):
    """Start or stop pg_virtualenv's cluster, and never any other."""
    command = "pg_ctlcluster", os.environ["PGVERSION"], "regress", *arguments
    assert await (await asyncio.create_subprocess_exec(*command)).wait() == 0


def _run(statement):
    with psycopg.connect(autocommit=True) as connection:
        connection.execute(statement)
