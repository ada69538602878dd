"""What each chat has yet to be shown. A row names a subject; it is drawn when it is sent."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import bindparam, func, select

from bot.storage.chats import Chat
from bot.storage.database import Transaction
from bot.storage.schema import chats, deliveries


class Delivery(NamedTuple):
    """`message_id` is a message to edit instead of sending a new one."""

    id: int
    chat_id: int
    kind: str
    subject: dict[str, Any]
    message_id: int | None
    alert: bool


_WAITING_CHATS = select(chats).where(chats.c.id.in_(select(deliveries.c.chat_id)), ~chats.c.parked)
_OF_CHAT = (
    select(deliveries).where(deliveries.c.chat_id == bindparam("chat")).order_by(deliveries.c.id)
)
_COUNT = select(func.count()).where(deliveries.c.chat_id == bindparam("chat"))
_REMOVE = deliveries.delete().where(deliveries.c.id == bindparam("row"))


async def add(
    tx: Transaction,
    chat_id: int,
    kind: str,
    subject: dict[str, Any],
    *,
    message_id: int | None,
    alert: bool,
) -> None:
    values = {"kind": kind, "subject": subject, "message_id": message_id, "alert": alert}
    await tx.execute(deliveries.insert(), {"chat_id": chat_id, **values})
    tx.posted = True


async def waiting_chats(tx: Transaction) -> list[Chat]:
    return [Chat(*row) for row in await tx.execute(_WAITING_CHATS)]


async def of_chat(tx: Transaction, chat_id: int) -> list[Delivery]:
    """Oldest first."""
    return [Delivery(*row) for row in await tx.execute(_OF_CHAT, {"chat": chat_id})]


async def count(tx: Transaction, chat_id: int) -> int:
    return int((await tx.execute(_COUNT, {"chat": chat_id})).scalar_one())


async def remove(tx: Transaction, ids: Collection[int]) -> None:
    if ids:
        await tx.execute(_REMOVE, [{"row": row} for row in ids])
