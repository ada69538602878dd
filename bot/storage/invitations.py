"""Challenges and rematch offers."""

import secrets
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import ColumnElement, func, select

from bot.storage.database import Transaction
from bot.storage.schema import invitations
from engine.rules import Rules, read_rules, write_rules


class State(StrEnum):
    OPEN = auto()
    ACCEPTED = auto()
    DECLINED = auto()


@dataclass(frozen=True, slots=True)
class Invitation:
    """`guest_id` is who answered it or, while it is open, the only person who may."""

    code: str
    host_id: int
    guest_id: int | None
    rules: Rules
    target: int
    state: State
    created_at: float
    rematch_of: str | None
    host_message_id: int | None


async def add(
    tx: Transaction,
    host_id: int,
    rules: Rules,
    target: int,
    *,
    guest_id: int | None = None,
    rematch_of: str | None = None,
) -> str:
    """Save an open invitation, and return its unguessable code."""
    code = secrets.token_urlsafe(16)
    people = {"host_id": host_id, "guest_id": guest_id, "rematch_of": rematch_of}
    terms = {"rules": write_rules(rules), "target": target}
    await tx.execute(
        invitations.insert(),
        {"code": code, "state": State.OPEN, "created_at": tx.now, **people, **terms},
    )
    return code


async def find(tx: Transaction, code: str) -> Invitation | None:
    return await _first(tx, invitations.c.code == code)


async def rematch_offer(tx: Transaction, match_id: str) -> Invitation | None:
    """The offer of a rematch that is open or was accepted."""
    alive = invitations.c.state.in_([State.OPEN, State.ACCEPTED])
    return await _first(tx, (invitations.c.rematch_of == match_id) & alive)


async def count_open(tx: Transaction, host_id: int) -> int:
    hosted = (invitations.c.host_id == host_id) & (invitations.c.state == State.OPEN)
    return int((await tx.execute(select(func.count()).where(hosted))).scalar_one())


async def set_terms(tx: Transaction, code: str, rules: Rules, target: int) -> None:
    await _change(tx, code, rules=write_rules(rules), target=target)


async def close(tx: Transaction, code: str, state: State, guest_id: int | None) -> None:
    await _change(tx, code, state=state, guest_id=guest_id)


async def note_host_message(tx: Transaction, code: str, chat_id: int, message_id: int) -> None:
    """Remember the message that shows an invitation, if it went to the host."""
    hosted = (invitations.c.code == code) & (invitations.c.host_id == chat_id)
    await tx.execute(invitations.update().where(hosted), {"host_message_id": message_id})


async def _first(tx: Transaction, condition: ColumnElement[bool]) -> Invitation | None:
    row = (await tx.execute(select(invitations).where(condition))).first()
    if row is None:
        return None
    read: dict[str, Any] = {"rules": read_rules(row.rules), "state": State(row.state)}
    return Invitation(**row._asdict() | read)


async def _change(tx: Transaction, code: str, **values: Any) -> None:
    await tx.execute(invitations.update().where(invitations.c.code == code), values)
