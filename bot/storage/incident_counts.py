"""How many incidents of each topic each day had. They name nobody, and are kept for good."""

from datetime import date

from sqlalchemy import func, select

from bot.storage.database import Transaction
from bot.storage.schema import incidents

_c = incidents.c


async def add(tx: Transaction, day: date, topic: str, times: int) -> bool:
    """True for the day's first of that topic, in whichever worker."""
    key = {"day": day.isoformat(), "topic": topic}
    await tx.insert_new(incidents, key | {"times": 0})
    this = incidents.update().where(_c.day == key["day"], _c.topic == topic)
    first = (await tx.execute(this.where(_c.times == 0), {"times": times})).rowcount == 1
    if not first:
        await tx.execute(this.values(times=_c.times + times))
    return first


async def since(tx: Transaction, day: date) -> int:
    total = await tx.execute(select(func.sum(_c.times)).where(_c.day >= day.isoformat()))
    return int(total.scalar() or 0)
