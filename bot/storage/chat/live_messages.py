"""The one message in each chat that shows a subject, such as a match or an invitation.

A row exists from the moment that its message is queued, so that a change which comes while it is
on its way is not missed.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict, Unpack

from sqlalchemy import bindparam, select

from bot.storage.core.database import Transaction
from bot.storage.core.schema import live_messages


class Shown(NamedTuple):
    """A message in a chat, with its picture's digest and Telegram's name for that picture."""

    message_id: int
    picture: str | None = None
    file_id: str | None = None


class LiveMessage(NamedTuple):
    """`shown` is None until it is first sent. `panel` is what its reader has turned it to."""

    shown: Shown | None = None
    panel: str | None = None


class Changes(TypedDict, total=False):
    message_id: int
    picture: str | None
    file_id: str | None
    panel: str | None


_c = live_messages.c
_in_chat = _c.chat_id == bindparam("chat")
_this = _in_chat & (_c.subject == bindparam("about"))
_MESSAGES = select(_c.message_id, _c.picture, _c.file_id, _c.panel, _c.subject)
_FIND = _MESSAGES.where(_this)
_LOCK = _FIND.with_for_update()
_SUBJECT = select(_c.subject).where(_in_chat, _c.message_id == bindparam("message"))
_CHATS = select(_c.chat_id).where(_c.subject == bindparam("about"))
_UPDATE = live_messages.update().where(_this)


async def add(
    tx: Transaction, chat_id: int, kind: str, subject: str, **changes: Unpack[Changes]
) -> None:
    """Or, if the chat already shows this subject, `change` it."""
    if not (changes and await change(tx, chat_id, subject, **changes)):
        await tx.insert_new(
            live_messages, {"chat_id": chat_id, "kind": kind, "subject": subject, **changes}
        )


async def find(tx: Transaction, chat_id: int, subject: str) -> LiveMessage | None:
    return next(map(_message, await tx.fetch(_FIND, chat=chat_id, about=subject)), None)


async def lock(tx: Transaction, chat_id: int, subject: str) -> Shown | None:
    """For a writer that will replace or forget the message, and must know which one that is."""
    rows = await tx.fetch(_LOCK, chat=chat_id, about=subject)
    return _message(rows[0]).shown if rows else None


async def of_kind(tx: Transaction, chat_id: int, kind: str) -> dict[str, LiveMessage]:
    """By subject."""
    rows = await tx.execute(_MESSAGES.where(_c.chat_id == chat_id, _c.kind == kind))
    return {row.subject: _message(row) for row in rows}


async def all_sent(tx: Transaction, kind: str) -> list[tuple[int, str]]:
    """The chat and the subject of each one of this kind that has gone out."""
    sent = select(_c.chat_id, _c.subject).where(_c.kind == kind, _c.message_id.is_not(None))
    return [(row.chat_id, row.subject) for row in await tx.execute(sent)]


async def chats_showing(tx: Transaction, subject: str) -> list[int]:
    return await tx.keys(_CHATS, about=subject)


async def subject_of(tx: Transaction, chat_id: int, message_id: int) -> str | None:
    """None unless this message is a live one."""
    return next(
        (row[0] for row in await tx.fetch(_SUBJECT, chat=chat_id, message=message_id)), None
    )


async def change(tx: Transaction, chat_id: int, subject: str, **changes: Unpack[Changes]) -> bool:
    """False if there is no such row."""
    return await tx.write(_UPDATE, chat=chat_id, about=subject, **changes) == 1


async def remove(tx: Transaction, chat_id: int, subject: str) -> None:
    await tx.execute(live_messages.delete().where(_this), {"chat": chat_id, "about": subject})


def _message(row: Sequence[Any]) -> LiveMessage:
    return LiveMessage(Shown(*row[:3]) if row[0] else None, row[3])
