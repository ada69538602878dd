"""When the bot, in any of its processes, was last known to be within players' reach."""

from sqlalchemy import bindparam, case, select

from bot.storage.database import Transaction
from bot.storage.schema import uptime

NOTE_EVERY = 300
SHORTEST_OUTAGE = 2 * NOTE_EVERY

_now = bindparam("now", type_=uptime.c.seen_at.type)
_ours = uptime.c.id == 1
SEEN_AT = select(case((uptime.c.seen_at <= _now, uptime.c.seen_at), else_=_now)).where(_ours)
"""Never after the parameter `now`, since the clock may have gone back."""


async def last_noted(tx: Transaction) -> float:
    seen_at: float | None = (await tx.execute(SEEN_AT, {"now": tx.now})).scalar()
    return seen_at or 0


async def note(tx: Transaction) -> float:
    """Record that it is now, and return the seconds since the last such record."""
    await tx.insert_new(uptime, {"id": 1, "seen_at": tx.now})
    await tx.lock(uptime.c.id, 1)
    before = await last_noted(tx)
    await tx.execute(uptime.update().where(_ours), {"seen_at": tx.now})
    return tx.now - before


async def clock(tx: Transaction) -> float:
    """The time, which stands still in an outage until that has been noted, and given back."""
    seen_at = await last_noted(tx)
    return seen_at if tx.now - seen_at > SHORTEST_OUTAGE else tx.now
