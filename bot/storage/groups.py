"""The groups in which matches were arranged."""

from sqlalchemy import select

from bot.model.venue import Venue
from bot.storage import chats
from bot.storage.database import Transaction
from bot.storage.schema import deliveries, invitations, live_messages, matches


async def venue_of(tx: Transaction, match_id: str) -> Venue | None:
    found = await tx.execute(
        select(matches.c.group_id, invitations.c.topic_id, invitations.c.reply_to)
        .outerjoin(invitations, invitations.c.match_id == matches.c.id)
        .where(matches.c.id == match_id, matches.c.group_id.is_not(None))
    )
    return next((Venue(*row) for row in found), None)


async def follow(tx: Transaction, old_id: int, new_id: int) -> None:
    """A group that becomes a supergroup gets a new id, and leaves its messages out of reach."""
    await chats.add(tx, new_id)
    await tx.execute(matches.update().where(matches.c.group_id == old_id), {"group_id": new_id})
    moved = {"group_id": new_id, "reply_to": None}
    await tx.execute(invitations.update().where(invitations.c.group_id == old_id), moved)
    live = live_messages.c.chat_id == old_id
    for row in (await tx.execute(select(live_messages).where(live))).all():
        await tx.insert_new(live_messages, row._asdict() | {"chat_id": new_id, "message_id": None})
    await tx.execute(live_messages.delete().where(live))
    moved = {"chat_id": new_id, "reply_to": None, "message_id": None}
    queued = deliveries.c.chat_id == old_id
    await tx.execute(deliveries.delete().where(queued, deliveries.c.kind == "OldMessage"))
    await tx.execute(deliveries.update().where(queued), moved)
    tx.posted = True
