"""Work that falls due by the clock. It waits in rows, so a restart needs no special case."""

import asyncio

from bot.chat.persistence import TICK_SECONDS, persistently
from bot.storage import seats
from bot.storage.database import Database
from bot.tables.alerts import alert_the_silent


async def run_timers(database: Database) -> None:
    async def tick() -> None:
        async with database.reading() as tx:
            due = await seats.due_for_alert(tx)
        if due:
            async with database.writing() as tx:
                await alert_the_silent(tx)

    while True:
        await persistently("check for alerts", tick)
        await asyncio.sleep(TICK_SECONDS)
