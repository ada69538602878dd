"""Throw-away databases on the server that libpq's PG variables name, as pg_virtualenv sets them."""

import asyncio
import os
import secrets
from contextlib import contextmanager

import psycopg

BLOCKED = (
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


@contextmanager
def new_database(like=None):
    """Yields its URL. It is empty, or a copy of the database at the URL `like`."""
    name = f"pinnacolo_test_{secrets.token_hex(6)}"
    _run(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2] if like else 'template1'}")
    try:
        yield f"postgresql:///{name}"
    finally:
        _run(f"DROP DATABASE {name} WITH (FORCE)")


async def control_server(*arguments):
    """Start or stop pg_virtualenv's cluster, and never any other."""
    command = "pg_ctlcluster", os.environ["PGVERSION"], "regress", *arguments
    assert await (await asyncio.create_subprocess_exec(*command)).wait() == 0


def _run(statement):
    with psycopg.connect(autocommit=True) as connection:
        connection.execute(statement)
