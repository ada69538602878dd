"""Being in a circle. Telegram lists no members, so the bot knows those who have used it there."""

from bot.model.invitations import State
from bot.storage import circles, invitations, players
from bot.storage.core.database import Transaction
from bot.usecases.circles.member_checks import circle_of, is_ruled_out
from bot.usecases.guard import use_case
from bot.usecases.invitations.lifecycle import close
from bot.usecases.refusals import Refusal, refuse_if
from bot.usecases.tournaments import joining


@use_case
async def note_act(tx: Transaction, group_id: int, person_id: int) -> None:
    """A command or a tap in the group, which someone who only visits it can make too."""
    if not is_ruled_out(tx, (group_id, person_id)):
        await _enrol(tx, group_id, person_id, {"present": True, "acted_at": tx.now})


@use_case
async def note_link_followed(tx: Transaction, group_id: int, player_id: int) -> None:
    """They tapped in the group a moment ago, which does not undo a departure since."""
    refuse_if(await circles.has_moved(tx, group_id), Refusal.GROUP_MOVED)
    if not is_ruled_out(tx, (group_id, player_id)):
        await circles.enrol(tx, group_id, player_id, acted_at=tx.now)


@use_case
async def note_member(tx: Transaction, group_id: int, person_id: int) -> None:
    """Telegram says that they are one."""
    await _enrol(tx, group_id, person_id, {"present": True})


@use_case
async def note_return(tx: Transaction, group_id: int, person_id: int) -> None:
    tx.memberships.pop((group_id, person_id), None)
    await circles.change(tx, group_id, person_id, present=True, acted_at=tx.now)


@use_case
async def note_departure(tx: Transaction, group_id: int, person_id: int) -> None:
    """Their results stay, and the friendly matches that they have begun go on."""
    tx.memberships.pop((group_id, person_id), None)
    await circles.change(tx, group_id, person_id, present=False, alerts=False, acted_at=None)
    await joining.leave_all(tx, person_id, group_id)
    for invitation in await invitations.pending_from(tx, person_id):
        if (venue := invitation.posted_in) and venue.group_id == group_id:
            await close(tx, invitation, State.WITHDRAWN)


@use_case
async def want_alerts(tx: Transaction, player_id: int, group_id: int, *, wanted: bool) -> None:
    if wanted:
        await circle_of(tx, player_id, group_id)
    await circles.change(tx, group_id, player_id, alerts=wanted)


@use_case
async def agree_to_be_named(tx: Transaction, player_id: int, group_id: int) -> None:
    await circle_of(tx, player_id, group_id)
    await circles.change(tx, group_id, player_id, plays=True)


async def _enrol(tx: Transaction, group_id: int, person_id: int, changes: circles.Changes) -> None:
    """Nothing is kept about someone who is not a player."""
    if await players.find(tx, person_id):
        await circles.enrol(tx, group_id, person_id, **changes)
