"""The host's figures and lists. They read whole tables, in a transaction `for_reports`."""

from datetime import date, tzinfo
from typing import Any, Literal

from sqlalchemy import ColumnElement, Table, func, select

from bot.model.hosting import day_of, start_of
from bot.model.overview import Activity, Overview
from bot.storage import incident_counts
from bot.storage.database import Transaction
from bot.storage.schema import bans, chats, deliveries, matches, players

_ASKING = players.c.admission == "asked"
_IN_EARNEST = matches.c.practice_from.is_(None)
_QUEUE = (
    select(func.count(), func.min(deliveries.c.queued_at))
    .join_from(deliveries, chats)
    .where(~chats.c.parked)
)
_PEOPLE = (
    select(players.c.id, players.c.name)
    .where(players.c.id > 0)
    .order_by(func.coalesce(players.c.tapped_at, 0).desc(), players.c.id)
)
_LISTS: dict[str, Any] = {
    "people": _PEOPLE,
    "asking": _PEOPLE.where(_ASKING),
    "banned": select(bans.c.person_id, players.c.name)
    .outerjoin(players, players.c.id == bans.c.person_id)
    .order_by(bans.c.person_id),
}


async def overview(tx: Transaction, zone: tzinfo | None) -> Overview:
    today, aside = day_of(tx.now, zone), matches.c.set_aside_at.is_not(None)
    unsent, oldest = (await tx.execute(_QUEUE)).one()
    return Overview(
        today=await _activity(tx, today, zone),
        month=await _activity(tx, today.replace(day=1), zone),
        open_matches=await _count(
            tx, matches, matches.c.finished_at.is_(None), ~aside, _IN_EARNEST
        ),
        set_aside=await _count(tx, matches, aside),
        unsent=unsent,
        lag=max(tx.now - oldest, 0) if isinstance(oldest, float) else 0,
        asking=await _count(tx, players, _ASKING),
        banned=await _count(tx, bans),
    )


async def people(
    tx: Transaction, which: Literal["people", "asking", "banned"], most: int, skip: int
) -> list[tuple[int, str | None]]:
    """Ids and names, the latest to play first. A ban may have outlasted its name."""
    rows = await tx.report(_LISTS[which].offset(skip).limit(most))
    return [(person_id, name and str(name)) for person_id, name in rows]


async def _activity(tx: Transaction, since: date, zone: tzinfo | None) -> Activity:
    start = start_of(since, zone)
    return Activity(
        people=await _count(tx, players, players.c.tapped_at >= start),
        begun=await _count(tx, matches, matches.c.started_at >= start, _IN_EARNEST),
        ended=await _count(tx, matches, matches.c.finished_at >= start, _IN_EARNEST),
        errors=await incident_counts.errors_since(tx, since),
    )


async def _count(tx: Transaction, table: Table, *conditions: ColumnElement[bool]) -> int:
    counted = await tx.report(select(func.count()).select_from(table).where(*conditions))
    return int(counted.scalar_one())
