"""The groups that play, and the players who have used the bot in each."""

from typing import NamedTuple, TypedDict, Unpack

from sqlalchemy import bindparam, func, or_, select

from bot.model.changes import MemberChanged
from bot.model.circles import Circle
from bot.storage.core.columns import is_time
from bot.storage.core.database import Transaction
from bot.storage.core.schema import circles, members


class Changes(TypedDict, total=False):
    present: bool
    plays: bool
    alerts: bool
    alerted_at: float
    acted_at: float | None


class Member(NamedTuple):
    """`acted_at` is their last command or tap in the group itself."""

    present: bool
    acted_at: float | None


_m = members.c
_MEMBER = select(_m.present, _m.acted_at).where(
    _m.group_id == bindparam("group"), _m.player_id == bindparam("player")
)
_TITLE = select(circles.c.title).where(circles.c.id == bindparam("group"))
_MEMBERSHIPS = (
    select(_m.group_id, circles.c.title, _m.plays, _m.alerts)
    .outerjoin(circles, circles.c.id == _m.group_id)
    .where(_m.present)
    .order_by(circles.c.title, _m.group_id)
)
_own = members.alias("own")
_FELLOWS = (
    select(_m.player_id, _m.group_id)
    .join(_own, _own.c.group_id == _m.group_id)
    .where(_own.c.player_id == bindparam("player"), _own.c.present, _m.present, _m.plays)
)


async def lock(tx: Transaction, group_id: int) -> None:
    """For whatever a group does one at a time: a result, a season's end, a new tournament."""
    await tx.insert_new(circles, {"id": group_id})
    await tx.lock(circles.c.id, group_id)


async def name(tx: Transaction, group_id: int, title: str | None) -> None:
    if title != await title_of(tx, group_id):
        await lock(tx, group_id)
        await tx.execute(circles.update().where(circles.c.id == group_id), {"title": title})


async def title_of(tx: Transaction, group_id: int) -> str | None:
    """None for a group that has not used the bot since an earlier release."""
    titles = await tx.keys(_TITLE, group=group_id)
    return next((title for title in titles if isinstance(title, str)), None)


async def has_moved(tx: Transaction, group_id: int) -> bool:
    moved_to = select(circles.c.moved_to).where(circles.c.id == group_id)
    return (await tx.execute(moved_to)).scalar() is not None


async def enrol(tx: Transaction, group_id: int, player_id: int, **changes: Unpack[Changes]) -> None:
    """Add a member, or `change` one."""
    if await member(tx, group_id, player_id) is None:
        await tx.insert_new(members, {"group_id": group_id, "player_id": player_id})
        await tx.record(MemberChanged(group_id, player_id))
    if changes:
        await change(tx, group_id, player_id, **changes)


async def change(
    tx: Transaction, group_id: int, player_id: int, **changes: Unpack[Changes]
) -> None:
    """A row that is so already is left unlocked."""
    differs = or_(*(_m[name].is_distinct_from(new) for name, new in changes.items()))
    row = members.update().where(_m.group_id == group_id, _m.player_id == player_id, differs)
    if (await tx.execute(row, dict(changes))).rowcount and changes.keys() & {"present", "alerts"}:
        await tx.record(MemberChanged(group_id, player_id))


async def member(tx: Transaction, group_id: int, player_id: int) -> Member | None:
    """As last known, even if they have left."""
    for present, acted_at in await tx.fetch(_MEMBER, group=group_id, player=player_id):
        return Member(present, acted_at if is_time(acted_at) else None)
    return None


async def of_player(tx: Transaction, player_id: int) -> dict[int, Circle]:
    """By group, as last known. `usecases.member_checks` says what they may see now."""
    rows = await tx.execute(_MEMBERSHIPS.where(_m.player_id == player_id))
    return {id_: Circle(id_, title and str(title), *rest) for id_, title, *rest in rows}


async def fellows(tx: Transaction, player_id: int) -> dict[int, list[int]]:
    """Those who play in the player's groups, each with the groups they share. As last known."""
    shared: dict[int, list[int]] = {}
    for fellow_id, group_id in await tx.execute(_FELLOWS, {"player": player_id}):
        shared.setdefault(fellow_id, []).append(group_id)
    return shared


async def to_alert(tx: Transaction, group_id: int, quiet_since: float) -> list[int]:
    """Those who want its alerts, and have had none from any group since then."""
    any_group = members.alias("any_group")
    last = select(func.max(any_group.c.alerted_at)).where(any_group.c.player_id == _m.player_id)
    rested = func.coalesce(last.scalar_subquery(), 0) <= quiet_since
    wanting = select(_m.player_id).where(_m.group_id == group_id, _m.present, _m.alerts, rested)
    return list((await tx.execute(wanting.order_by(_m.player_id))).scalars())
