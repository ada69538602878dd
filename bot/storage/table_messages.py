"""Each player's one live table in their chat. A row exists from the start of the match."""

from typing import NamedTuple, TypedDict, Unpack

from sqlalchemy import bindparam, select

from bot.storage.database import Transaction
from bot.storage.schema import table_messages


class Shown(NamedTuple):
    """A message in a chat, with its picture's digest and Telegram's name for that picture."""

    message_id: int
    picture: str | None = None
    file_id: str | None = None


class TableMessage(NamedTuple):
    """`shown` is None until it is first sent. `panel` is what covers its cards, if anything."""

    shown: Shown | None = None
    panel: str | None = None


class Changes(TypedDict, total=False):
    message_id: int
    picture: str | None
    file_id: str | None
    panel: str | None


_c = table_messages.c
_in_chat = _c.chat_id == bindparam("chat")
_this = _in_chat & (_c.match_id == bindparam("match"))
_FIND = select(_c.message_id, _c.picture, _c.file_id, _c.panel).where(_this)
_LIVE = select(_c.match_id).where(_in_chat, _c.message_id == bindparam("message"))
_UPDATE = table_messages.update().where(_this)


async def add(tx: Transaction, chat_id: int, match_id: str) -> None:
    await tx.execute(table_messages.insert(), {"chat_id": chat_id, "match_id": match_id})


async def find(tx: Transaction, chat_id: int, match_id: str) -> TableMessage:
    row = (await tx.execute(_FIND, {"chat": chat_id, "match": match_id})).first()
    return TableMessage(Shown(*row[:3]) if row[0] else None, row[3]) if row else TableMessage()


async def is_live(tx: Transaction, chat_id: int, message_id: int) -> bool:
    return (await tx.execute(_LIVE, {"chat": chat_id, "message": message_id})).first() is not None


async def change(tx: Transaction, chat_id: int, match_id: str, **changes: Unpack[Changes]) -> bool:
    """False if the player has been erased."""
    values = {"chat": chat_id, "match": match_id, **changes}
    return (await tx.execute(_UPDATE, values)).rowcount == 1
