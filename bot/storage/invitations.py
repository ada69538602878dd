"""Challenges and rematch offers."""

import secrets
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, select

from bot.model.terms import Terms
from bot.storage.database import Transaction
from bot.storage.schema import invitations
from engine.rules import read_rules, write_rules

LIFETIME_SECONDS = 30 * 86400


class State(StrEnum):
    OPEN = auto()
    ACCEPTED = auto()
    DECLINED = auto()
    WITHDRAWN = auto()
    EXPIRED = auto()
    """Never stored: an open invitation reads as this once it is too old."""


class Addressee(NamedTuple):
    """Who an invitation is for: by id, by username, or anybody.

    `label` is what the host calls them, so that a stranger's real name is never given away.
    """

    id: int | None = None
    username: str | None = None
    label: str | None = None


ANYBODY = Addressee()


@dataclass(frozen=True, slots=True)
class Invitation:
    """`guest_id` is who answered it or, while it is open, the only person who may."""

    code: str
    host_id: int
    guest_id: int | None
    guest_username: str | None
    guest_label: str | None
    terms: Terms
    state: State
    created_at: float
    rematch_of: str | None
    host_message_id: int | None
    group_id: int | None
    group_message_id: int | None
    inline: bool
    delivered: bool

    @property
    def addressed(self) -> bool:
        return self.guest_id is not None or self.guest_username is not None


async def add(
    tx: Transaction,
    host_id: int,
    terms: Terms,
    addressee: Addressee = ANYBODY,
    *,
    rematch_of: str | None = None,
    group_id: int | None = None,
    inline: bool = False,
) -> Invitation:
    """Save an open invitation, under an unguessable code."""
    code = secrets.token_urlsafe(16)
    origin = {"host_id": host_id, "rematch_of": rematch_of, "group_id": group_id, "inline": inline}
    guest = {f"guest_{field}": value for field, value in addressee._asdict().items()}
    opening = {"code": code, "state": State.OPEN, "created_at": tx.now}
    await tx.execute(invitations.insert(), opening | origin | guest | _terms(terms))
    [added] = await _where(tx, invitations.c.code == code)
    return added


async def find(tx: Transaction, code: str) -> Invitation | None:
    return next(iter(await _where(tx, invitations.c.code == code)), None)


async def open_from(tx: Transaction, host_id: int) -> list[Invitation]:
    """The newest first."""
    return await _where(tx, (invitations.c.host_id == host_id) & _is_open(tx))


async def open_to(tx: Transaction, guest_id: int) -> list[Invitation]:
    return await _where(tx, (invitations.c.guest_id == guest_id) & _is_open(tx))


async def rematch_offer(tx: Transaction, match_id: str) -> Invitation | None:
    """The offer of a rematch that is open or was accepted."""
    alive = _is_open(tx) | (invitations.c.state == State.ACCEPTED)
    return next(iter(await _where(tx, (invitations.c.rematch_of == match_id) & alive)), None)


async def change(tx: Transaction, code: str, **columns: Any) -> None:
    await tx.execute(invitations.update().where(invitations.c.code == code), columns)


async def set_terms(tx: Transaction, code: str, terms: Terms) -> None:
    await change(tx, code, **_terms(terms))


async def remove(tx: Transaction, code: str) -> None:
    await tx.execute(invitations.delete().where(invitations.c.code == code))


async def note_message(tx: Transaction, code: str, chat_id: int, message_id: int) -> None:
    """Remember the message that shows an invitation to its host, or in its group."""
    this = invitations.update().where(invitations.c.code == code)
    await tx.execute(this.where(invitations.c.host_id == chat_id), {"host_message_id": message_id})
    await tx.execute(
        this.where(invitations.c.group_id == chat_id), {"group_message_id": message_id}
    )


async def prune(tx: Transaction) -> None:
    """An expired invitation stays as long again, so that its link can still be explained."""
    old = invitations.c.created_at < tx.now - 2 * LIFETIME_SECONDS
    await tx.execute(invitations.delete().where(old, invitations.c.state != State.ACCEPTED))


def _terms(terms: Terms) -> dict[str, Any]:
    return {"rules": write_rules(terms.rules), "target": terms.target}


def _is_open(tx: Transaction) -> ColumnElement[bool]:
    young = invitations.c.created_at >= tx.now - LIFETIME_SECONDS
    return (invitations.c.state == State.OPEN) & young


async def _where(tx: Transaction, condition: ColumnElement[bool]) -> list[Invitation]:
    query = select(invitations).where(condition).order_by(invitations.c.created_at.desc())
    found = []
    for row in await tx.execute(query.with_for_update() if tx.locks else query):
        expired = row.state == State.OPEN and row.created_at < tx.now - LIFETIME_SECONDS
        state = State.EXPIRED if expired else State(row.state)
        columns: dict[str, Any] = row._asdict() | {"state": state}
        terms = Terms(read_rules(columns.pop("rules")), columns.pop("target"))
        found.append(Invitation(terms=terms, **columns))
    return found
