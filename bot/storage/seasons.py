"""A circle's seasons: their tables, and the results that made them."""

import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Table, exists, func, select

from bot.model.built_in import ERASED
from bot.model.standings import Season, Standing
from bot.storage.core import columns
from bot.storage.core.database import Transaction
from bot.storage.core.errors import DamagedRowError
from bot.storage.core.schema import matches, players, results, seasons, seats, standings
from engine.cards import SEATS, Seat

FIRST_TRICK_MOVES = 2


class Result(NamedTuple):
    """With no `winner`, a draw. A `one_sided` one changes only the loser's line."""

    match_id: str
    finished_at: float
    winner: Seat | None
    player_ids: tuple[int, int]
    one_sided: bool


_s = standings.c
_FIGURES = ("played", "won", "mu", "sigma")
_first, _second = seats.alias("first"), seats.alias("second")
_UNRATED = (
    select(matches.c.id, matches.c.finished_at, matches.c.winner)
    .add_columns(_first.c.player_id, _second.c.player_id, matches.c.moves < FIRST_TRICK_MOVES)
    .join(_first, (_first.c.match_id == matches.c.id) & (_first.c.seat == 0))
    .join(_second, (_second.c.match_id == matches.c.id) & (_second.c.seat == 1))
    .where(matches.c.group_id < 0, matches.c.finished_at.is_not(None), ~matches.c.called_off)
    .where(matches.c.rated)
    .where(matches.c.set_aside_at.is_(None), ~exists().where(results.c.match_id == matches.c.id))
)


async def of_group(tx: Transaction, group_id: int) -> list[Season]:
    """The oldest first. Only the last can be open."""
    rows = await tx.execute(
        select(seasons, players.c.name)
        .outerjoin(players, players.c.id == seasons.c.champion_id)
        .where(seasons.c.group_id == group_id)
        .order_by(seasons.c.began_at)
    )
    found: list[Season] = []
    for row in rows:
        try:
            columns.check(seasons, row._asdict())
            found.append(Season(row.id, len(found) + 1, row.began_at, row.closed_at, row.name))
        except DamagedRowError:
            tx.incidents.set_aside(f"a season of group {group_id}")
    return found


async def current(tx: Transaction, group_id: int) -> Season | None:
    """None until its first result."""
    return next((s for s in (await of_group(tx, group_id))[-1:] if s.closed_at is None), None)


async def add(tx: Transaction, group_id: int, began_at: float) -> str:
    # It must come last, even if the clock has gone back.
    began_at = max([began_at, *(each.began_at + 1 for each in await of_group(tx, group_id))])
    row = {"id": secrets.token_urlsafe(9), "group_id": group_id, "began_at": began_at}
    await tx.execute(seasons.insert(), row)
    return str(row["id"])


async def close(tx: Transaction, season_id: str, champions: Sequence[Standing]) -> None:
    closed = {"closed_at": tx.now, "champion_id": champions[0].player_id}
    await tx.execute(seasons.update().where(seasons.c.id == season_id), closed)
    level = _s.number.in_([line.number for line in champions[1:]])
    await tx.execute(
        standings.update().where(_s.season_id == season_id, level), {"shares_title": True}
    )


async def champions(tx: Transaction, season: Season) -> list[str]:
    """The names of those who won a closed season."""
    level = select(players.c.name).join(standings).where(_s.season_id == season.id, _s.shares_title)
    others = (await tx.execute(level.order_by(_s.number))).scalars()
    return [season.champion or "", *map(str, others)]


async def table(
    tx: Transaction, season_id: str, player_ids: Collection[int] | None = None
) -> list[Standing]:
    """Everybody's lines, or some players'. Those of the erased are only kept for the sums."""
    query = select(standings, players.c.name).join(players)
    query = query.where(_s.season_id == season_id, _s.player_id != ERASED).order_by(_s.number)
    found = []
    rows = await tx.execute(query.where(_s.player_id.in_(player_ids)) if player_ids else query)
    for row in rows.mappings():
        try:
            found.append(read(row))
        except DamagedRowError:
            tx.incidents.set_aside(f"a line of season {season_id}")
    return found


async def next_line(tx: Transaction, season_id: str) -> int:
    return await _next_number(tx, standings, season_id)


async def record(
    tx: Transaction,
    season_id: str,
    rated: Sequence[tuple[Result, int, int]],
    lines: Iterable[Standing],
) -> None:
    """Add results, each with its players' line numbers, and save the lines as they leave them."""
    rows = [
        {"number": number, "match_id": result.match_id, "winner": result.winner}
        | {"season_id": season_id, "first": first, "second": second, "one_sided": result.one_sided}
        for number, (result, first, second) in enumerate(
            rated, await _next_number(tx, results, season_id)
        )
    ]
    await tx.execute(results.insert(), rows)
    for line in lines:
        values = {name: getattr(line, name) for name in _FIGURES}
        values["earlier"] = " ".join(map(str, line.earlier))
        old = standings.update().where(_s.season_id == season_id, _s.number == line.number)
        if not (await tx.execute(old, values)).rowcount:
            key = {"season_id": season_id, "number": line.number, "player_id": line.player_id}
            await tx.execute(standings.insert(), key | values)


async def count_unrated(tx: Transaction) -> dict[int, int]:
    """By group. It reads every match."""
    counts = _UNRATED.with_only_columns(matches.c.group_id, func.count().label("many"))
    return {row.group_id: row.many for row in await tx.execute(counts.group_by(matches.c.group_id))}


async def unrated(tx: Transaction, group_id: int, most: int) -> list[Result]:
    """The oldest first. It reads every match."""
    oldest = _UNRATED.where(matches.c.group_id == group_id).order_by(matches.c.finished_at)
    rows = await tx.execute(oldest.limit(most))
    return [
        Result(match_id, finished_at, winner, (first, second), one_sided)
        for match_id, finished_at, winner, first, second, one_sided in rows
        if columns.is_time(finished_at) and winner in (None, *SEATS)
    ]


def read(row: Mapping[Any, Any]) -> Standing:
    """Raises DamagedRowError."""
    columns.check(standings, row)
    if row["sigma"] <= 0:
        raise columns.unreadable("sigma")
    try:
        earlier = tuple(map(int, row["earlier"].split()))
    except ValueError:
        raise columns.unreadable("earlier") from None
    figures = {name: row[name] for name in ("number", "player_id", *_FIGURES)}
    return Standing(name=str(row.get("name")), earlier=earlier, **figures)


async def _next_number(tx: Transaction, of: Table, season_id: str) -> int:
    # SQLite sorts text above any number, so a damaged one is left out.
    last = select(func.max(of.c.number)).where(of.c.season_id == season_id, of.c.number < 2**31 - 1)
    return int((await tx.execute(last)).scalar() or 0) + 1
