"""The club shares an event loop with the bot, and must not block it."""

import asyncio

import pytest

from bot.storage.core.database import Database
from bot.storage.core.schema import players


async def test_a_write_waits_for_a_transaction_that_is_open_on_this_loop(club, anna):
    await anna.say("/start")
    other = Database(club.database_url, club.clock)
    async with other.writing() as tx:
        await tx.execute(players.update().values(name="First"))
        write = asyncio.create_task(club.write("UPDATE players SET name = name || ', second'"))
        await asyncio.sleep(0)
    await write
    await other.close()
    assert club.sql("SELECT name FROM players WHERE id > 0") == [("First, second",)]


async def test_a_write_that_would_block_the_loop_is_refused(club):
    with pytest.raises(AssertionError, match="use `write`"):
        club.sql("DELETE FROM players")
