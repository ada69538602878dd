"""Work that falls due by the clock. It waits in rows, so a restart needs no special case."""

import asyncio

from bot.storage import inbox, invitations, seats
from bot.storage.database import Database
from bot.usecases import claiming, delivering, invitation_life
from bot.usecases.alerts import call_the_silent
from bot.workers.retrying import TICK_SECONDS, transact
from bot.workers.uptime import Uptime

_SWEEP_EVERY_SECONDS = 3600


async def run_timers(database: Database, uptime: Uptime) -> None:
    swept_at = database.clock()
    while True:
        await uptime.tick()
        if await transact("check for claims", database.reading, seats.claims_due):
            await transact("check for claims", database.writing, claiming.warn_or_open)
        if await transact("check for alerts", database.reading, seats.due):
            await transact("check for alerts", database.writing, call_the_silent)
        if await transact("expire invitations", database.reading, invitations.overdue):
            await transact("expire invitations", database.writing, invitation_life.expire)
        if database.clock() - swept_at > _SWEEP_EVERY_SECONDS:
            await sweep(database)
            swept_at = database.clock()
        await asyncio.sleep(TICK_SECONDS)


async def sweep(database: Database) -> None:
    """At each start, and every hour."""
    for work in (inbox.prune, invitation_life.prune):
        await transact("prune old rows", database.writing, work)
    await transact("deliver invitations", database.writing, delivering.try_again)
