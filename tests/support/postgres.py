"""Throw-away databases on the server that libpq's PG variables name, as pg_virtualenv sets them."""

import asyncio
import os
import secrets
from contextlib import contextmanager

import psycopg


@contextmanager
def new_database():
    """Yields its URL."""
    name = f"pinnacolo_test_{secrets.token_hex(6)}"
    _run(f"CREATE DATABASE {name}")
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
