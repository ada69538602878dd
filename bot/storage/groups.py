"""The groups in which matches were arranged."""

from sqlalchemy import select

from bot.storage import chats
from bot.storage.database import Transaction
from bot.storage.schema import invitations, matches


async def of_match(tx: Transaction, match_id: str) -> int | None:
    found = await tx.execute(select(matches.c.group_id).where(matches.c.id == match_id))
    group_id: int | None = found.scalar()
    return group_id


async def follow(tx: Transaction, old_id: int, new_id: int) -> None:
    """A group that becomes a supergroup gets a new id, and leaves its messages behind."""
    await chats.add(tx, new_id)
    await tx.execute(matches.update().where(matches.c.group_id == old_id), {"group_id": new_id})
    moved = {"group_id": new_id, "group_message_id": None}
    await tx.execute(invitations.update().where(invitations.c.group_id == old_id), moved)
