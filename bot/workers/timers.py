"""Work that falls due by the clock. It waits in rows, so a restart needs no special case."""

import asyncio
from functools import partial

from bot.storage import inbox, invitations, seats
from bot.storage.database import Database
from bot.usecases.alerts import call_the_silent
from bot.workers.retrying import TICK_SECONDS, retrying

_PRUNE_EVERY_SECONDS = 3600


async def run_timers(database: Database) -> None:
    pruned_at = database.clock()
    while True:
        await retrying("check for alerts", partial(_alert, database))
        if database.clock() - pruned_at > _PRUNE_EVERY_SECONDS:
            await prune(database)
            pruned_at = database.clock()
        await asyncio.sleep(TICK_SECONDS)


async def prune(database: Database) -> None:
    async def attempt() -> None:
        async with database.writing() as tx:
            await inbox.prune(tx)
            await invitations.prune(tx)

    await retrying("prune old rows", attempt)


async def _alert(database: Database) -> None:
    async with database.reading() as tx:
        due = await seats.due(tx)
    if due:
        async with database.writing() as tx:
            await call_the_silent(tx)
