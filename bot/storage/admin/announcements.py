"""An admin's messages to everybody, and how far each has got."""

import secrets
from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import Executable, exists, func, select

from bot.model.announcements import UNSENT, Announcement, State
from bot.storage.core import columns
from bot.storage.core.database import Transaction
from bot.storage.core.schema import announcements, bans, chats, players, seats

_c = announcements.c
_ALL = select(announcements).order_by(_c.made_at)
_SENDING = _ALL.where(_c.state == State.SENDING)


async def add(tx: Transaction, admin_id: int, text: str | None) -> str:
    state, announcement_id = State.DRAFT if text else State.ASKING, secrets.token_urlsafe(9)
    made = Announcement(announcement_id, admin_id, text, state, tx.now, after_id=0, sent=0)
    await tx.execute(announcements.insert(), made._asdict())
    return announcement_id


async def find(tx: Transaction, announcement_id: str) -> Announcement | None:
    """A writer gets its lock."""
    await tx.lock(_c.id, announcement_id)
    return next(iter(await _found(tx, _ALL.where(_c.id == announcement_id))), None)


async def unsent_by(tx: Transaction, admin_id: int) -> list[Announcement]:
    return await _found(tx, _ALL.where(_c.admin_id == admin_id, _c.state.in_(UNSENT)))


async def sending(tx: Transaction) -> list[Announcement]:
    """The oldest first."""
    return await _found(tx, _SENDING)


async def change(tx: Transaction, announcement_id: str, **values: Any) -> None:
    await tx.execute(announcements.update().where(_c.id == announcement_id), values)


async def next_reader(tx: Transaction, after_id: int, insiders: Collection[str]) -> int | None:
    readers = _readers(insiders).where(players.c.id > after_id)
    reader: int | None = (await tx.execute(readers.order_by(players.c.id).limit(1))).scalar()
    return reader


async def count_readers(tx: Transaction, insiders: Collection[str]) -> int:
    return int((await tx.report(_readers(insiders).with_only_columns(func.count()))).scalar_one())


def _readers(insiders: Collection[str]) -> Any:
    """Everybody within reach. Where there are `insiders`, no stranger who was turned away."""
    readers = (
        select(players.c.id)
        .join_from(players, chats, chats.c.id == players.c.id)
        .where(players.c.id > 0, ~chats.c.parked)
        .where(~exists().where(bans.c.person_id == players.c.id))
    )
    ids = [int(each) for each in insiders if each.isdigit() and int(each) < 2**63]
    listed = players.c.id.in_(ids) | players.c.username.in_(insiders)
    has_played = exists().where(seats.c.player_id == players.c.id)
    welcome = listed | has_played | (players.c.admission == "admitted")
    return readers.where(welcome) if insiders else readers


async def _found(tx: Transaction, query: Executable) -> list[Announcement]:
    return tx.readable(await tx.execute(query), read, "announcement {0[id]}".format)


def read(row: Mapping[Any, Any]) -> Announcement:
    """Raises DamagedRowError."""
    columns.check(announcements, row)
    columns.one_of("state", row["state"], State)
    return Announcement(**{**row, "state": State(row["state"])})
