"""How many incidents of each topic each day had. They name nobody, and are kept for good."""

from datetime import date

from sqlalchemy import func, select

from bot.incidents import Topic
from bot.storage.core.database import Transaction
from bot.storage.core.schema import incidents

REQUESTS = "request"
"""Requests to join are counted here too, where no erasure resets them. They are no errors."""

_c = incidents.c


async def add(tx: Transaction, day: date, topic: str, times: int) -> int:
    """Returns how many that day had before, in all workers."""
    key = {"day": day.isoformat(), "topic": topic}
    await tx.insert_new(incidents, key | {"times": 0})
    this = (_c.day == key["day"]) & (_c.topic == topic)
    await tx.execute(incidents.update().where(this).values(times=_c.times + times))
    return int((await tx.execute(select(_c.times).where(this))).scalar_one()) - times


async def errors_since(tx: Transaction, day: date) -> int:
    errors = select(func.sum(_c.times)).where(_c.day >= day.isoformat(), _c.topic.in_(list(Topic)))
    # A damaged count is left out.
    return int((await tx.execute(errors.where(_c.times.between(0, 2**31 - 1)))).scalar() or 0)
