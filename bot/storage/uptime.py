"""When the bot, in any of its processes, was last known to be within players' reach."""

from sqlalchemy import select

from bot.storage.database import Transaction
from bot.storage.schema import uptime

SEEN_AT = select(uptime.c.seen_at)


async def last_noted(tx: Transaction) -> float:
    seen_at: float = (await tx.execute(SEEN_AT)).scalar_one()
    return seen_at


async def note(tx: Transaction) -> float:
    """Record that it is now, and return the seconds since the last such record."""
    await tx.insert_new(uptime, {"id": 1, "seen_at": tx.now})
    await tx.lock(uptime.c.id, 1)
    before = await last_noted(tx)
    await tx.execute(uptime.update(), {"seen_at": tx.now})
    return tx.now - before
