"""Challenges and rematch offers."""

import secrets
from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, Executable, bindparam, exists, select, union_all

from bot.model.built_in import ERASED
from bot.model.circles import Venue
from bot.model.invitations import ANYBODY, LIFETIME_SECONDS, PENDING, Addressee, Invitation, State
from bot.model.terms import Terms
from bot.storage.core import columns
from bot.storage.core.database import Transaction
from bot.storage.core.schema import invitations, players, recipients

_c = invitations.c
_PENDING = select(_c.code).where(columns.among(_c.state, PENDING))
_OVERDUE = union_all(
    _PENDING.where(_c.created_at < bindparam("oldest")),
    _PENDING.where(_c.lapses_at < bindparam("now")),
)
_is_pending = (
    _c.state.in_(PENDING)
    & (_c.created_at >= bindparam("oldest"))
    & (_c.lapses_at.is_(None) | (_c.lapses_at >= bindparam("now")))
)
_CODES = select(_c.code).order_by(_c.created_at.desc())
_ALL = select(invitations).join(players, players.c.id == _c.host_id).order_by(_c.created_at.desc())
_BY_CODE = _ALL.where(_c.code == bindparam("code"))
_PENDING_FROM = _ALL.where(_c.host_id == bindparam("host"), _is_pending)
_PENDING_TO = _ALL.where(
    (_c.guest_id == bindparam("guest")) | _c.guest_username.in_(bindparam("names")), _is_pending
)
_routed = _c.guest_id.is_not(None) | _c.guest_username.is_not(None) | _c.group_id.is_not(None)
_UNDELIVERED = _CODES.where(_is_pending, _routed, _c.delivered_to.is_(None))


async def add(
    tx: Transaction,
    host_id: int,
    terms: Terms,
    to: Addressee = ANYBODY,
    venue: Venue | None = None,
    **values: Any,
) -> Invitation:
    """Save an invitation: open, new and under an unguessable code, unless `values` differ."""
    row = {"code": secrets.token_urlsafe(16), "state": State.OPEN, "created_at": tx.now} | values
    row |= {"host_id": host_id} | columns.of_terms(terms) | _guest(to)
    row |= venue._asdict() if venue else {}
    await tx.insert_new(invitations, row)
    [added] = await _found(tx, _BY_CODE, code=row["code"])
    return added


async def find(tx: Transaction, code: str) -> Invitation | None:
    """A writer gets its lock, which nothing else here takes but `rematch_offer`."""
    await tx.lock(_c.code, code)
    return next(iter(await _found(tx, _BY_CODE, code=code)), None)


async def pending_with(tx: Transaction, player_id: int) -> list[Invitation]:
    """Those that the player has received, and not turned down."""
    theirs = (recipients.c.player_id == player_id) & (recipients.c.state == "received")
    return await _where(tx, _c.code.in_(select(recipients.c.code).where(theirs)) & _is_pending)


async def pending_from(tx: Transaction, host_id: int) -> list[Invitation]:
    """The newest first, as in all these lists."""
    return await _found(tx, _PENDING_FROM, host=host_id)


async def pending_to(tx: Transaction, guest_id: int, *usernames: str | None) -> list[Invitation]:
    return await _found(tx, _PENDING_TO, guest=guest_id, names=list(filter(None, usernames)))


async def pending_in(tx: Transaction, group_id: int) -> list[Invitation]:
    return await _where(tx, (_c.group_id == group_id) & _is_pending)


async def undelivered(tx: Transaction) -> list[str]:
    return list((await tx.execute(_UNDELIVERED, _times(tx))).scalars())


async def withdrawn_by(tx: Transaction, host_id: int) -> list[Invitation]:
    return await _where(tx, (_c.host_id == host_id) & (_c.state == State.WITHDRAWN))


async def has_posted(tx: Transaction, host_id: int, group_id: int, since: float) -> bool:
    # Naming every state lets the index find the recent ones.
    recent = (_c.host_id == host_id) & _c.state.in_(list(State)) & (_c.created_at > since)
    there = (_c.group_id == group_id) & _c.rematch_of.is_(None)
    return bool(await _codes(tx, recent & there & (_c.created_at <= tx.now)))


async def has_hosted(tx: Transaction, host_id: int) -> bool:
    return bool((await tx.execute(select(exists().where(_c.host_id == host_id)))).scalar())


async def of_match(tx: Transaction, match_id: str) -> Invitation | None:
    return next(iter(await _where(tx, _c.match_id == match_id)), None)


async def rematch_offer(tx: Transaction, match_id: str) -> Invitation | None:
    """The offer of a rematch that is open or was accepted."""
    await tx.lock(_c.rematch_of, match_id)
    alive = _is_pending | (_c.state == State.ACCEPTED)
    return next(iter(await _where(tx, (_c.rematch_of == match_id) & alive)), None)


async def overdue(tx: Transaction) -> list[str]:
    """The codes of those that have expired, and are not yet stored so."""
    return await tx.keys(_OVERDUE, **_times(tx))


async def due_for_deletion(tx: Transaction) -> list[str]:
    """A closed invitation stays for a second lifetime, so that its link can still be explained."""
    closed = _c.state.in_([state for state in State if state not in (*PENDING, State.ACCEPTED)])
    # An accepted one says where its match was arranged, which its rematches need.
    unneeded = closed | (_c.host_id == ERASED) | (_c.guest_id == ERASED)
    return await _codes(tx, unneeded & (_c.created_at < tx.now - 2 * LIFETIME_SECONDS))


async def change(tx: Transaction, code: str, **values: Any) -> None:
    await tx.execute(invitations.update().where(_c.code == code), values)


async def set_terms(tx: Transaction, code: str, terms: Terms) -> None:
    await change(tx, code, **columns.of_terms(terms))


async def set_guest(tx: Transaction, code: str, to: Addressee) -> None:
    await change(tx, code, **_guest(to))


async def remove(tx: Transaction, code: str) -> None:
    await tx.execute(recipients.delete().where(recipients.c.code == code))
    await tx.execute(invitations.delete().where(_c.code == code))


def _guest(to: Addressee) -> dict[str, Any]:
    return {f"guest_{field}": value for field, value in to._asdict().items()}


def _times(tx: Transaction) -> dict[str, Any]:
    return {"oldest": tx.now - LIFETIME_SECONDS, "now": tx.now}


async def _codes(tx: Transaction, condition: ColumnElement[bool]) -> list[str]:
    return list((await tx.execute(_CODES.where(condition))).scalars())


async def _where(tx: Transaction, condition: ColumnElement[bool]) -> list[Invitation]:
    return await _found(tx, _ALL.where(condition))


async def _found(tx: Transaction, query: Executable, **values: Any) -> list[Invitation]:
    """One that cannot be read is passed over, as is one whose host's row is lost."""
    rows = await tx.execute(query, _times(tx) | values)
    return tx.readable(rows, lambda row: read(row, tx.now), lambda row: named(row["code"]))


def named(code: object) -> str:
    """For the host to find it by. The whole code would let anybody accept it."""
    return f"invitation {str(code)[:8]}…"


def read(row: Mapping[Any, Any], now: float = 0) -> Invitation:
    """Raises DamagedRowError."""
    columns.check(invitations, row)
    columns.one_of("state", row["state"], State)
    old = row["created_at"] < now - LIFETIME_SECONDS or (row["lapses_at"] or now) < now
    state = State.EXPIRED if old and row["state"] in PENDING else State(row["state"])
    rest = {name: value for name, value in row.items() if name not in ("rules", "target", "state")}
    venue = Venue(*map(rest.pop, Venue._fields))
    terms = columns.terms_of(row)
    return Invitation(terms=terms, state=state, venue=venue if venue.group_id else None, **rest)
