"""Throw-away databases on the server that libpq's PG variables name, as pg_virtualenv sets them."""

import asyncio
import os
import secrets
from contextlib import contextmanager
from itertools import count
from random import Random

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
    name = _OURS + secrets.token_hex(6)
    _run(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2] if like else 'template1'}")
    try:
        yield f"postgresql:///{name}"
    finally:
        _run(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def taking_turns(monkeypatch, seed=None):
    """Send the server one statement at a time, so that its speed never decides a race.

    Transactions still overlap, and wait for each other's locks. Statements go in the order in which
    they were asked for, or in one that the `seed` shuffles.
    """
    next_rank = count().__next__ if seed is None else Random(seed).random

    def count_blocked():
        return onlooker.execute(_COUNT_BLOCKED, [_OURS]).fetchone()[0]

    def in_turn(call):
        async def wrapper(*arguments, **options):
            loop, rank = asyncio.get_running_loop(), next_rank()
            await loop.turn(rank, count_blocked)
            result = await call(*arguments, **options)
            # A commit ends together with the statements that it unblocks.
            await loop.turn(rank, count_blocked)
            return result

        return wrapper

    driver = psycopg.AsyncConnection
    monkeypatch.setattr(driver, "connect", in_turn(driver.connect))
    monkeypatch.setattr(driver, "wait", in_turn(driver.wait))
    with psycopg.connect(autocommit=True) as onlooker:
        yield


async def control_server(*arguments):
    """Start or stop pg_virtualenv's cluster, and never any other."""
    command = "pg_ctlcluster", os.environ["PGVERSION"], "regress", *arguments
    assert await (await asyncio.create_subprocess_exec(*command)).wait() == 0


def _run(statement):
    with psycopg.connect(autocommit=True) as connection:
        connection.execute(statement)
