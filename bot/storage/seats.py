"""Who sits where, and what each seat is waiting for."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypedDict, Unpack, get_args

from sqlalchemy import bindparam, case, exists, func, select, union_all

from bot.model.built_in import name_of
from bot.model.changes import ThoughtWanted
from bot.model.match_kinds import Kind
from bot.model.matches import REMARKS, ClaimStep
from bot.model.people import Preferences
from bot.storage import uptime
from bot.storage.core import columns
from bot.storage.core.database import Transaction
from bot.storage.core.errors import DamagedMatchError, DamagedRowError
from bot.storage.core.schema import matches, meetings, players, seats
from bot.storage.matches import Progress, Setup, lock
from bot.storage.players import PREFERENCES, preferences_in, told_in
from bot.storage.uptime import SEEN_AT, game_time
from engine.cards import SEATS, Seat
from engine.moves import parse_move
from engine.views.topics import Topic

BLANK = {c.name: None for c in seats.columns if c.nullable and c is not seats.c.ended_at}


class SeatRow(NamedTuple):
    """A player's seat in a match."""

    preferences: Preferences
    told: frozenset[str]
    """The rules that the player has been told, in any match."""
    progress: Progress
    setup: Setup
    seen_at: float | None
    """The last note of uptime."""
    name: str
    away_until: float | None
    has_meeting: bool
    """Whether a meeting for this match is open."""
    match_id: str
    seat: Seat
    player_id: int
    remark: str | None
    """What the opponent has said to them since they last moved."""
    active_at: float | None
    alert_at: float | None
    """When to tell them, if they have stayed silent, that it is their turn."""
    awaited_since: float | None
    """Since when the opponent has been waiting for them, less any outage."""
    remind_at: float | None
    nudged_at: float | None
    """When they last nudged the opponent."""
    said_until: float | None
    """When their allowance of messages is full again."""
    heard_at: float | None
    """When they last got one."""
    thinking: int | None
    """The version of their view for which a move is wanted: the computer's own, or a hint."""
    hint: str | None
    claim: ClaimStep | None
    claim_at: float | None
    """When `claim` takes its next step. An open one is refused until then."""
    app_until: float | None
    """When they will be taken to have left the app, unless it is heard from again."""
    app_deal: int | None
    """The deal in which they entered it, and so the first whose sheet their chat lacks."""
    time_used: float | None
    """In a tournament, the seconds that their past turns have taken."""
    finished: bool
    topic: str | None
    """The rule to tell them on this turn."""

    @property
    def untold_topic(self) -> Topic | None:
        """None once they have been told it in another match."""
        return Topic(self.topic) if self.topic and self.topic not in self.told else None

    @property
    def in_app(self) -> bool:
        """Even past `app_until`, until their chat has caught up."""
        return self.app_until is not None

    def game_time(self, now: float) -> float:
        return game_time(now, self.seen_at)

    def time_taken(self, now: float) -> float:
        """In a tournament, as on a chess clock."""
        now = self.game_time(now)
        return (self.time_used or 0) + max(now - (self.awaited_since or now), 0)


class Changes(TypedDict, total=False):
    remark: str | None
    active_at: float | None
    alert_at: float | None
    awaited_since: float | None
    remind_at: float | None
    nudged_at: float | None
    said_until: float
    heard_at: float
    thinking: None
    hint: str | None
    topic: str | None
    claim: ClaimStep | None
    claim_at: float | None
    app_until: float | None
    app_deal: int | None
    time_used: float


class Thought(NamedTuple):
    """A seat that wants a move, and the `person` who waits for it."""

    match_id: str
    seat: Seat
    player_id: int
    person: int


_OWN = [name for name in SeatRow._fields if name in seats.c]
_KINDS, _CLAIM_STEPS = {kind: kind for kind in Kind}, get_args(ClaimStep)
_TOPICS = tuple(Topic)
_SETUP = len(Setup._fields)
_HAS_MEETING = exists().where(meetings.c.match_id == matches.c.id, meetings.c.due_at.is_not(None))
OF_ANY_MATCH = (
    select(PREFERENCES, players.c.told, matches.c.moves, matches.c.finished_at)
    .add_columns(*(matches.c[name] for name in Setup._fields))
    .add_columns(SEEN_AT.scalar_subquery(), players.c.name, players.c.away_until, _HAS_MEETING)
    .add_columns(*(seats.c[name] for name in _OWN))
    .join_from(seats, players)
    .join_from(seats, matches)
    .where(seats.c.match_id == bindparam("match"))
    .order_by(seats.c.seat)
)
_in_use = matches.c.set_aside_at.is_(None)
_OF_MATCH = OF_ANY_MATCH.where(_in_use)
# Lists give keys alone, so that a row which cannot be read spoils nobody else's turn in them.
_MATCHES = select(seats.c.match_id).join_from(seats, matches).where(_in_use)
_now = bindparam("now", type_=seats.c.alert_at.type)
# With OR here, or DISTINCT above, SQLite would scan every seat instead of using its indexes.
_DUE = union_all(
    _MATCHES.where(seats.c.alert_at <= _now),
    _MATCHES.where(seats.c.alert_at > bindparam("latest")),
    _MATCHES.where(seats.c.remind_at <= _now),
)
_GONE_FROM_APP = union_all(
    _MATCHES.where(seats.c.app_until <= _now),
    _MATCHES.where(seats.c.app_until > bindparam("latest")),
)
_IN_APP = select(seats.c.player_id).where(
    seats.c.match_id == bindparam("match"), seats.c.app_until.is_not(None)
)
_IN_APP_AT = (
    select(seats.c.player_id, seats.c.active_at)
    .join(matches)
    .where(matches.c.tournament_id == bindparam("tournament"), seats.c.app_until.is_not(None))
)
_CLAIMS_DUE = _MATCHES.where(seats.c.claim_at <= _now)
_AT_RISK = _MATCHES.where(seats.c.claim.is_not(None))
_either = seats.alias("either")
_last_tap = select(func.max(_either.c.active_at)).where(_either.c.match_id == seats.c.match_id)
_person = _last_tap.with_only_columns(_either.c.player_id).where(_either.c.player_id > 0).limit(1)
_THINKING = (
    select(seats.c.match_id, seats.c.seat, seats.c.player_id, _person.scalar_subquery())
    .join_from(seats, matches)
    .join_from(seats, players)
    .where(seats.c.thinking >= 0, _in_use)
    .order_by(_last_tap.scalar_subquery())
)
_UPDATE = seats.update().where(
    seats.c.match_id == bindparam("match"),
    seats.c.seat == bindparam("number"),
    # A thought under way must not write back into a seat whose player has just been erased.
    seats.c.player_id == bindparam("player"),
)


async def add(tx: Transaction, match_id: str, player_ids: tuple[int, int]) -> None:
    rows = [{"match_id": match_id, "seat": seat, "player_id": player_ids[seat]} for seat in SEATS]
    await tx.execute(seats.insert(), rows)


async def of_match(tx: Transaction, match_id: str) -> list[SeatRow]:
    """Both rows in seat order, or none if there is no such match, or it is set aside.

    A writer gets its lock. Raises DamagedMatchError.
    """
    await lock(tx, match_id)
    found = await tx.fetch(_OF_MATCH, match=match_id)
    try:
        return read(found) if found else []
    except DamagedRowError as fault:
        raise DamagedMatchError(match_id, fault) from None


def read(found: Sequence[Sequence[Any]]) -> list[SeatRow]:
    """One match's. Raises DamagedRowError."""
    rows = []
    for preferences, told, moves, finished_at, *rest in found:
        (kind, *setup), (seen_at, name, away, meets, *own) = rest[:_SETUP], rest[_SETUP:]
        columns.one_of("kind", kind, _KINDS)
        _check(seat := dict(zip(_OWN, own, strict=True)))
        of_match = Progress(moves, finished_at), Setup(_KINDS[kind], *setup), seen_at
        person = name_of(seat["player_id"], name), away if columns.is_time(away) else None
        chosen = preferences_in(preferences)
        rows.append(SeatRow(chosen, told_in(told), *of_match, *person, bool(meets), *own))
    if tuple(row.seat for row in rows) != SEATS or rows[0].player_id == rows[1].player_id:
        raise DamagedRowError("it lacks a seat, or a seat's player")
    return rows


def _check(seat: Mapping[str, Any]) -> None:
    try:
        columns.check(seats, seat)
        columns.one_of("remark", seat["remark"], REMARKS)
        columns.one_of("claim", seat["claim"], _CLAIM_STEPS)
        columns.one_of("topic", seat["topic"], _TOPICS)
        if seat["hint"] is not None:
            parse_move(seat["hint"])
    except DamagedRowError as fault:
        raise DamagedRowError(f"in a seat, {fault}") from None
    except ValueError:
        raise DamagedRowError("in a seat, its `hint` cannot be read") from None


async def names_in(tx: Transaction, match_id: str) -> dict[int, str]:
    """By player. Works for a match that is damaged, or set aside."""
    seated = select(players.c.id, players.c.name).join_from(seats, players)
    rows = await tx.execute(seated.where(seats.c.match_id == match_id).order_by(seats.c.seat))
    return {row.id: name_of(row.id, row.name) for row in rows}


async def clear(tx: Transaction, match_id: str) -> None:
    """Leave both seats waiting for nothing, and with nothing to show."""
    await tx.execute(seats.update().where(seats.c.match_id == match_id), BLANK)


async def finish(tx: Transaction, match_id: str) -> None:
    ended = {"finished": True, "ended_at": tx.now}
    await tx.execute(seats.update().where(seats.c.match_id == match_id), ended)


async def due(tx: Transaction, longest_alert: float) -> list[str]:
    """Matches with an alert or a reminder due, or an alert set before the clock went back."""
    return await tx.keys(_DUE, now=tx.now, latest=tx.now + longest_alert)


async def gone_from_app(tx: Transaction, longest_stay: float) -> list[str]:
    """Matches with an `app_until` that has passed, or was set before the clock went back."""
    return await tx.keys(_GONE_FROM_APP, now=tx.now, latest=tx.now + longest_stay)


async def in_app(tx: Transaction, match_id: str) -> list[int]:
    """The players who have this match open in the app."""
    return [player_id for (player_id,) in await tx.fetch(_IN_APP, match=match_id)]


async def in_app_at(tx: Transaction, tournament_id: str, since: float = 0) -> set[int]:
    """Those who have one of its tables or results open, and have been active there `since`."""
    rows = await tx.fetch(_IN_APP_AT, tournament=tournament_id)
    return {player_id for player_id, at in rows if columns.is_time(at) and at >= since}


async def claims_due(tx: Transaction) -> list[str]:
    return await tx.keys(_CLAIMS_DUE, now=await uptime.clock(tx))


async def at_risk(tx: Transaction, player_id: int | None = None) -> list[str]:
    """Matches with a claim on its way or open: against anybody, or against one player."""
    own = [] if player_id is None else [seats.c.player_id == player_id]
    return list((await tx.execute(_AT_RISK.where(*own))).scalars().unique())


async def move_waits(
    tx: Transaction, seconds: float, longest: float, player_id: int | None = None
) -> None:
    """Everybody's, or those that one player has in the chat, to `longest` ahead at most."""
    waiting = seats.c.awaited_since.is_not(None) | seats.c.claim_at.is_not(None)
    if player_id is not None:
        waiting &= (seats.c.player_id == player_id) & seats.c.app_until.is_(None)
    if tx.locks:  # A move under way would otherwise write times that are never moved.
        theirs = matches.c.id.in_(select(seats.c.match_id).where(waiting))
        await tx.execute(select(matches.c.id).where(theirs).order_by("id").with_for_update())
    limits = {"awaited_since": tx.now, "remind_at": tx.now + longest, "claim_at": tx.now + longest}
    moved = {
        name: case((seats.c[name] + seconds > latest, latest), else_=seats.c[name] + seconds)
        for name, latest in limits.items()
    }
    await tx.execute(seats.update().where(waiting).values(moved))


async def thinking(tx: Transaction, match_ids: Sequence[str] | None = None) -> list[Thought]:
    """The longest wait first, so that a restart sends nobody to the back."""
    rows = await (
        tx.execute(_THINKING.where(seats.c.match_id.in_(match_ids)))
        if match_ids
        else tx.fetch(_THINKING)
    )
    return [Thought(*row) for row in rows]


async def think_about(tx: Transaction, row: SeatRow, version: int) -> None:
    await tx.write(_UPDATE, **_key(row), thinking=version)
    await tx.record(ThoughtWanted(row.match_id))


async def stop_thinking(tx: Transaction, row: SeatRow) -> None:
    """Unless a newer question has come meanwhile."""
    same = _UPDATE.where(seats.c.thinking == row.thinking)
    await tx.execute(same, _key(row) | {"thinking": None})


async def change(tx: Transaction, row: SeatRow, **changes: Unpack[Changes]) -> SeatRow:
    await tx.write(_UPDATE, **_key(row), **changes)
    return row._replace(**changes)


def _key(row: SeatRow) -> dict[str, object]:
    return {"match": row.match_id, "number": row.seat, "player": row.player_id}
