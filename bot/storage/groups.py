"""The groups in which matches were arranged."""

from typing import Any

from sqlalchemy import Column, select

from bot.model.circles import Venue
from bot.model.match_kinds import Kind
from bot.storage.chat import chats
from bot.storage.core.database import Transaction
from bot.storage.core.schema import (
    circles,
    deliveries,
    invitations,
    live_messages,
    matches,
    members,
    seasons,
    tournaments,
)


async def venue_of(tx: Transaction, match_id: str) -> Venue | None:
    """None for a tournament's match too, whose result goes on that message."""
    found = await tx.execute(
        select(matches.c.group_id, invitations.c.topic_id, invitations.c.reply_to)
        .outerjoin(invitations, invitations.c.match_id == matches.c.id)
        .where(matches.c.id == match_id, matches.c.kind == Kind.CIRCLE)
    )
    return next((Venue(*row) for row in found), None)


async def follow(tx: Transaction, old_id: int, new_id: int) -> None:
    """A group that becomes a supergroup gets a new id, and leaves its messages out of reach."""
    await chats.add(tx, new_id)
    await tx.lock(circles.c.id, old_id)
    for table in (matches, seasons, invitations, tournaments):
        moved = {"group_id": new_id} | ({"reply_to": None} if "reply_to" in table.c else {})
        await tx.execute(table.update().where(table.c.group_id == old_id), moved)
    # The new group may have been heard from first, and knows less of those who were in the old.
    known = select(members.c.player_id).where(members.c.group_id == old_id)
    twice = (members.c.group_id == new_id) & members.c.player_id.in_(known) & ~members.c.plays
    await tx.execute(members.delete().where(twice))
    await _move(tx, circles.c.id, old_id, new_id)
    await tx.insert_new(circles, {"id": old_id, "moved_to": new_id})
    await _move(tx, members.c.group_id, old_id, new_id)
    await _move(tx, live_messages.c.chat_id, old_id, new_id, message_id=None)
    moved = {"chat_id": new_id, "reply_to": None, "message_id": None}
    queued = deliveries.c.chat_id == old_id
    await tx.execute(deliveries.delete().where(queued, deliveries.c.kind == "OldMessage"))
    await tx.execute(deliveries.update().where(queued), moved)
    tx.posted = True


async def _move(tx: Transaction, key: Column[Any], old_id: int, new_id: int, **reset: None) -> None:
    """For a table whose key holds the id. A row that the new group has already is kept."""
    for row in (await tx.execute(select(key.table).where(key == old_id))).all():
        await tx.insert_new(key.table, row._asdict() | {key.name: new_id} | reset)
    await tx.execute(key.table.delete().where(key == old_id))
