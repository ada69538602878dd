"""One call to a database at a time, so that no thread's or server's speed decides a race.

Transactions still overlap, and wait for each other's locks.
"""

import asyncio
from itertools import count
from random import Random

import aiosqlite
import psycopg

from tests.support.loop import StillLoop

# Everything that the drivers hand to their thread or their server goes through these.
_CALLS = (
    (aiosqlite.Connection, "_connect"),
    (aiosqlite.Connection, "_execute"),
    (psycopg.AsyncConnection, "connect"),
    (psycopg.AsyncConnection, "wait"),
)
_TRIVIAL = ("Connection.cursor", "Cursor.fetchall", "Cursor.close")
_in_its_thread = aiosqlite.Connection._execute


def take_turns(monkeypatch, count_blocked, seed=None):
    """Calls go in the order in which they were made, or in one that the `seed` shuffles."""
    next_rank = count().__next__ if seed is None else Random(seed).random

    def in_turn(call):
        async def wrapper(*arguments, **options):
            if not (loop := _still_loop()):
                return await call(*arguments, **options)
            rank = next_rank()
            await loop.turn(rank, count_blocked)
            result = await call(*arguments, **options)
            # A commit ends together with the statements that it unblocks.
            await loop.turn(rank, count_blocked)
            return result

        return wrapper

    monkeypatch.setattr(aiosqlite.Connection, "_execute", _committing_here)
    for driver, name in _CALLS:
        monkeypatch.setattr(driver, name, in_turn(getattr(driver, name)))
    monkeypatch.setattr(
        aiosqlite.Connection, "_execute", _unless_trivial(aiosqlite.Connection._execute)
    )


def _unless_trivial(in_turn):
    """Making a cursor, emptying it and closing it can decide no race."""

    async def execute(connection, call, *arguments, **options):
        if call.__qualname__ in _TRIVIAL and _still_loop():
            return call(*arguments, **options)
        return await in_turn(connection, call, *arguments, **options)

    return execute


async def _committing_here(connection, call, *arguments, **options):
    """A commit waits for no lock and nothing runs beside it, so its thread would only cost time."""
    if call.__name__ == "commit" and _still_loop():
        return call()
    return await _in_its_thread(connection, call, *arguments, **options)


def _still_loop():
    loop = asyncio.get_running_loop()
    return loop if isinstance(loop, StillLoop) and not loop.real_time else None
