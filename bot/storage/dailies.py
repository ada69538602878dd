"""Each day's deal, and who has played it."""

from collections.abc import Mapping
from datetime import date, timedelta
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import bindparam, func, select

from bot.clock import day_of
from bot.model.solo import DailyScore
from bot.model.standings import Place
from bot.storage.core import columns
from bot.storage.core.database import Transaction
from bot.storage.core.schema import daily_deals, daily_entries, matches, members, players
from engine.cards import SEATS, parse_deck, spell
from engine.match import Match
from engine.rules import Rules

_d, _e = daily_deals.c, daily_entries.c
_WITHOUT_PAR = select(_d.day).where(_d.ends_at > bindparam("now"), _d.par_for.is_(None))


class DailyDeal(NamedTuple):
    """`start` is the match as everybody gets it, in seat 0."""

    ends_at: float
    start: Match
    par: tuple[int, int] | None


async def add(tx: Transaction, day: date, ends_at: float, start: Match) -> None:
    """Does nothing if the day has its deal."""
    [deal] = start.deals
    pack = {"dealer": deal.dealer, "deck": spell(deal.deck), "salt": deal.salt}
    await tx.insert_new(daily_deals, {"day": str(day), "ends_at": ends_at} | pack)


async def find(tx: Transaction, day: date | str) -> DailyDeal | None:
    rows = await tx.execute(select(daily_deals).where(_d.day == str(day)))
    return next(iter(tx.readable(rows, read, lambda _: f"the deal of {day}")), None)


async def today(tx: Transaction) -> date:
    """The day whose deal is open. One that is dealt ends when its row says, even in a new zone."""
    local = day_of(tx.now, tx.hosting.zone)
    around = [local + timedelta(days) for days in range(-1, 3)]
    stored = select(_d.day, _d.ends_at > tx.now).where(_d.day.in_(list(map(str, around))))
    is_open: dict[str, bool] = {row[0]: row[1] for row in await tx.execute(stored)}
    return next((day for day in around if is_open.get(str(day), day >= local)), local)


async def without_par(tx: Transaction) -> list[str]:
    return await tx.keys(_WITHOUT_PAR, now=tx.now)


async def set_par(tx: Transaction, day: str, par: tuple[int, int]) -> None:
    values = {"par_for": par[0], "par_against": par[1]}
    await tx.execute(daily_deals.update().where(_d.day == day), values)


async def enter(tx: Transaction, day: date, player_id: int, match_id: str) -> None:
    row = {"day": str(day), "player_id": player_id, "match_id": match_id}
    await tx.execute(daily_entries.insert(), row)


async def match_of(tx: Transaction, day: date, player_id: int) -> str | None:
    entry = select(_e.match_id).where(_e.player_id == player_id, _e.day == str(day))
    match_id: str | None = (await tx.execute(entry)).scalar()
    return match_id


async def remove_player(tx: Transaction, player_id: int) -> None:
    """An erasure must not give a second try at a pack, so a digest stays until midnight."""
    seen = select(_d.day, _d.salt).join(daily_entries).where(_e.player_id == player_id)
    for day, salt in (await tx.execute(seen.where(_d.ends_at > tx.now))).all():
        longer = func.coalesce(_d.erased, "") + _digest(salt, player_id)
        await tx.execute(daily_deals.update().where(_d.day == day).values(erased=longer))
    await tx.execute(daily_entries.delete().where(_e.player_id == player_id))


async def was_erased_from(tx: Transaction, day: date, player_id: int) -> bool:
    row = (await tx.execute(select(_d.salt, _d.erased).where(_d.day == str(day)))).first()
    return row is not None and _digest(row.salt, player_id) in str(row.erased)


async def with_old_digests(tx: Transaction) -> list[str]:
    days = select(_d.day).where(_d.ends_at <= tx.now, _d.erased.is_not(None))
    return list((await tx.execute(days)).scalars())


async def drop_digests(tx: Transaction, day: str) -> None:
    await tx.execute(daily_deals.update().where(_d.day == day), {"erased": None})
    tx.erased = True


async def entry_of(tx: Transaction, match_id: str) -> tuple[date, int | None]:
    """Its day, and its margin if it is ranked."""
    entry = (await tx.execute(select(daily_entries).where(_e.match_id == match_id))).one()
    return date.fromisoformat(entry.day), entry.margin


async def rank(tx: Transaction, match_id: str, margin: int) -> None:
    await tx.execute(daily_entries.update().where(_e.match_id == match_id), {"margin": margin})


async def place(tx: Transaction, day: date, margin: int) -> Place:
    counts = select(func.count().filter(_e.margin > margin), func.count(_e.margin))
    better, among = (await tx.execute(counts.where(_e.day == str(day)))).one()
    return Place(better + 1, among)


async def in_circle(tx: Transaction, day: date, group_id: int) -> list[DailyScore]:
    """The best first, of those who have chosen to play in that group and are still in it."""
    rows = await tx.execute(
        select(players.c.id, players.c.name, _e.margin)
        .select_from(members.join(players).join(daily_entries))
        .where(members.c.group_id == group_id, members.c.plays, members.c.present)
        .where(_e.day == str(day), _e.margin.is_not(None))
        .order_by(_e.margin.desc(), players.c.name, players.c.id)
    )
    return [DailyScore(*row) for row in rows if isinstance(row.margin, int)]


async def days_played(tx: Transaction, player_id: int, until: date, most: int) -> set[str]:
    """The latest whose deals they played out, even after the day's end."""
    played_out = matches.c.finished_at.is_not(None) & matches.c.resigned.is_(None)
    played = select(_e.day).join(matches).where(_e.player_id == player_id, ~matches.c.called_off)
    latest = played.where(played_out, _e.day <= str(until)).order_by(_e.day.desc()).limit(most)
    return set((await tx.execute(latest)).scalars())


def read(row: Mapping[Any, Any]) -> DailyDeal:
    """Raises DamagedRowError."""
    columns.check(daily_deals, row)
    columns.one_of("dealer", row["dealer"], SEATS)
    try:
        start = Match(Rules()).deal(row["dealer"], parse_deck(row["deck"]), row["salt"])
    except ValueError:
        raise columns.unreadable("deck") from None
    par = row["par_for"], row["par_against"]
    return DailyDeal(row["ends_at"], start, None if None in par else par)


def _digest(salt: object, player_id: int) -> str:
    return sha256(f"{salt} {player_id}".encode()).hexdigest()[:12] + " "
