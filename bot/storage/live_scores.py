"""The matches whose score has changed since their group's message was drawn."""

from sqlalchemy import bindparam, func, select

from bot.storage.core.database import Transaction
from bot.storage.core.schema import chats, matches

# After the group's allowance of messages is full again, which leaves half of it for all else.
_QUIET_SECONDS = 3
_LONGEST_PACE = 600
_m = matches.c
_DUE = (
    select(_m.group_id, _m.id)
    .join(chats, chats.c.id == _m.group_id)
    .where(_m.score_due > 0, ~chats.c.paced_until.between(bindparam("since"), bindparam("until")))
    .order_by(_m.score_due.desc())
)


async def note_change(tx: Transaction, match_id: str) -> None:
    due = func.coalesce(_m.score_due, tx.now)
    await tx.execute(matches.update().where(_m.id == match_id).values(score_due=due))


async def due(tx: Transaction) -> list[str]:
    """For each group that is quiet, the match that has waited longest."""
    rows = await tx.fetch(_DUE, since=tx.now - _QUIET_SECONDS, until=tx.now + _LONGEST_PACE)
    return list({row[0]: row[1] for row in rows}.values())


async def take(tx: Transaction, match_id: str) -> bool:
    """False if another worker has."""
    waiting = matches.update().where(_m.id == match_id, _m.score_due.is_not(None))
    return (await tx.execute(waiting, {"score_due": None})).rowcount == 1
