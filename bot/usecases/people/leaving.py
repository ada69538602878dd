"""Someone leaves a group, or asks to be forgotten."""

from bot.model.changes import PlayerLeaving
from bot.model.invitations import State
from bot.model.people import Player
from bot.storage import circles, erasure, invitations, players, tallies
from bot.storage.core.database import Transaction
from bot.usecases.guard import use_case
from bot.usecases.invitations.lifecycle import close, note_details
from bot.usecases.matches import meetings
from bot.usecases.matches.ending import resign
from bot.usecases.matches.player_match import open_matches_of
from bot.usecases.tournaments import joining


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
async def forget(tx: Transaction, player: Player) -> None:
    """Resign the player's open matches, close their invitations, and erase them."""
    await players.lock(tx, player.id)
    await tx.record(PlayerLeaving(player.id))
    await meetings.call_off_all(tx, player.id)
    await joining.leave_all(tx, player.id)
    for seated in await open_matches_of(tx, player.id):
        await resign(tx, player.id, seated.match_id)
    await _abandon_invitations(tx, player)
    await erasure.erase(tx, player)


async def _abandon_invitations(tx: Transaction, player: Player) -> None:
    for invitation in await invitations.pending_from(tx, player.id):
        await close(tx, invitation, State.ABANDONED)
    for invitation in await invitations.pending_to(tx, player.id, player.username):
        await close(tx, invitation, State.ABANDONED)
    # These offer to block the player, or to challenge them.
    await note_details(tx, await invitations.withdrawn_by(tx, player.id))
    for opponent_id in await tallies.opponents(tx, player.id):
        await note_details(tx, await invitations.pending_from(tx, opponent_id))
