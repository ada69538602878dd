"""Being in a circle. Telegram lists no members, so the bot knows those who have used it there."""

from bot.storage import circles, players
from bot.storage.core.database import Transaction
from bot.usecases.circles.member_checks import (
    check_not_moved,
    circle_of,
    is_ruled_out,
    just_confirmed,
)
from bot.usecases.guard import check_not_banned, use_case


@use_case
async def note_act(tx: Transaction, group_id: int, person_id: int) -> None:
    """A command or a tap in the group, which someone who only visits it can make too."""
    if not is_ruled_out(tx, (group_id, person_id)):
        await _enrol(tx, group_id, person_id, {"present": True, "acted_at": tx.now})


@use_case
async def note_link_followed(tx: Transaction, group_id: int, player_id: int) -> None:
    """They tapped in the group a moment ago, which does not undo a departure since."""
    await check_not_moved(tx, group_id)
    if not is_ruled_out(tx, (group_id, player_id)):
        await circles.enrol(tx, group_id, player_id, acted_at=tx.now)


@use_case
async def note_member(tx: Transaction, group_id: int, person_id: int) -> None:
    """Telegram says that they are one."""
    await _enrol(tx, group_id, person_id, {"present": True})


async def note_newcomer(tx: Transaction, player_id: int) -> None:
    """Telegram may have said yes just before they became a player, and is not asked again yet."""
    for group_id in just_confirmed(tx, player_id):
        await circles.enrol(tx, group_id, player_id, present=True)


@use_case
async def note_return(tx: Transaction, group_id: int, person_id: int) -> None:
    tx.memberships.pop((group_id, person_id), None)
    await circles.change(tx, group_id, person_id, present=True, acted_at=tx.now)


@use_case
async def want_alerts(tx: Transaction, player_id: int, group_id: int, *, wanted: bool) -> None:
    await check_not_banned(tx, player_id)
    if wanted:
        await circle_of(tx, player_id, group_id)
    await circles.change(tx, group_id, player_id, alerts=wanted)


@use_case
async def agree_to_be_named(tx: Transaction, player_id: int, group_id: int) -> None:
    await check_not_banned(tx, player_id)
    await circle_of(tx, player_id, group_id)
    await circles.change(tx, group_id, player_id, plays=True)


async def _enrol(tx: Transaction, group_id: int, person_id: int, changes: circles.Changes) -> None:
    """Nothing is kept about someone who is not a player."""
    if await players.find(tx, person_id):
        await circles.enrol(tx, group_id, person_id, **changes)


note_title = circles.name
