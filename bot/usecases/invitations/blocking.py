"""Refusing someone's challenges, and keeping them from taking up one's own."""

from bot.model.changes import GuestChanged
from bot.model.invitations import State
from bot.model.people import Player
from bot.storage import blocks, invitations
from bot.storage.core.database import Transaction
from bot.usecases.guard import check_not_banned, use_case
from bot.usecases.invitations import delivering
from bot.usecases.invitations.lifecycle import close, guest_of, note_details
from bot.usecases.limits import check_still_here
from bot.usecases.matches import meetings
from bot.usecases.matches.player_match import match_of
from bot.usecases.matches.talk import delivery
from bot.usecases.refusals import Refusal, refuse_if


async def block(tx: Transaction, player: Player, blocked_id: int) -> None:
    """For a caller that has checked that the two have met. Challenges between them end."""
    await check_still_here(tx, blocked_id)
    await blocks.add(tx, player.id, blocked_id)
    await delivery.drop_unread(tx, player.id, blocked_id)
    await meetings.call_off_all(tx, player.id, with_id=blocked_id)
    for invitation in await invitations.pending_to(tx, player.id, player.username):
        if invitation.host_id == blocked_id:
            await close(tx, invitation, State.DECLINED)
    for invitation in await invitations.pending_from(tx, player.id):
        if (guest := await guest_of(tx, invitation)) and guest.id == blocked_id:
            await close(tx, invitation, State.WITHDRAWN)
    await _note_both(tx, player.id, blocked_id)


@use_case
async def block_opponent(tx: Transaction, player: Player, match_id: str) -> None:
    await check_not_banned(tx, player.id)
    await block(tx, player, (await match_of(tx, player.id, match_id)).opponent.player_id)


@use_case
async def unblock(tx: Transaction, player: Player, blocked_id: int) -> None:
    await check_not_banned(tx, player.id)
    refuse_if(blocked_id not in await blocks.of_player(tx, player.id), Refusal.UNKNOWN_BUTTON)
    await blocks.remove(tx, player.id, blocked_id)
    await _note_both(tx, player.id, blocked_id)
    await delivering.deliver_to(tx, player)


async def _note_both(tx: Transaction, *player_ids: int) -> None:
    for player_id in player_ids:
        await note_details(tx, await invitations.pending_from(tx, player_id))
        await tx.record(GuestChanged(player_id))
