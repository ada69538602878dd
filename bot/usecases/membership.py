"""Being in a circle. Telegram lists no members, so the bot knows those who have used it there."""

from bot.model.circle import Circle
from bot.storage import circles, invitations, players
from bot.storage.database import Transaction
from bot.usecases import entering
from bot.usecases.guard import use_case
from bot.usecases.invitation_life import close
from bot.usecases.refusals import Refusal, RefusedError, refuse_if


@use_case
async def note_present(tx: Transaction, group_id: int, person_id: int) -> None:
    """Nothing is kept about someone who is not a player."""
    if await players.find(tx, person_id):
        await circles.enrol(tx, group_id, person_id, present=True)


@use_case
async def note_link_followed(tx: Transaction, group_id: int, player_id: int) -> None:
    """They were in the group when they got the link, which does not undo a later departure."""
    refuse_if(await circles.has_moved(tx, group_id), Refusal.GROUP_MOVED)
    await circles.enrol(tx, group_id, player_id)


@use_case
async def note_return(tx: Transaction, group_id: int, person_id: int) -> None:
    await circles.change(tx, group_id, person_id, present=True)


@use_case
async def note_departure(tx: Transaction, group_id: int, person_id: int) -> None:
    """Their results stay, and the friendly matches that they have begun go on."""
    await circles.change(tx, group_id, person_id, present=False, alerts=False)
    await entering.leave_all(tx, person_id, group_id)
    for invitation in await invitations.pending_from(tx, person_id):
        if (venue := invitation.posted_in) and venue.group_id == group_id:
            await close(tx, invitation, invitations.State.WITHDRAWN)


async def circle_of(tx: Transaction, player_id: int, group_id: int | None) -> Circle:
    if circle := (await circles.of_player(tx, player_id)).get(group_id or 0):
        return circle
    raise RefusedError(Refusal.NOT_A_MEMBER)


@use_case
async def want_alerts(tx: Transaction, player_id: int, group_id: int, *, wanted: bool) -> None:
    await circle_of(tx, player_id, group_id)
    await circles.change(tx, group_id, player_id, alerts=wanted)


@use_case
async def agree_to_be_named(tx: Transaction, player_id: int, group_id: int) -> None:
    await circle_of(tx, player_id, group_id)
    await circles.change(tx, group_id, player_id, plays=True)
