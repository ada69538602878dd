"""Who may invite or be seated, and how much they may have open, which is far above real use."""

from bot.model.stand_ins import NOT_PEOPLE
from bot.storage import bans, invitations, match_lists, players
from bot.storage.database import Transaction
from bot.usecases.refusals import Refusal, refuse_if

OPEN_INVITATIONS = 50
OPEN_MATCHES = 50
WAITING_REVIEWS = 5
ANNOUNCEMENT_LENGTH = 3500
ALERT_HOURS = 4
"""Between two alerts of open challenges to one person, from all their groups."""


async def check_can_invite(tx: Transaction, host_id: int) -> None:
    refuse_if(await bans.has(tx, host_id), Refusal.BANNED)
    await check_can_sit(tx, host_id, Refusal.TOO_MANY_MATCHES)
    await check_invitations(tx, host_id, Refusal.TOO_MANY_INVITATIONS)


async def check_invitations(tx: Transaction, host_id: int, refusal: Refusal) -> None:
    pending = await invitations.pending_from(tx, host_id)
    refuse_if(sum(not invitation.inline for invitation in pending) >= OPEN_INVITATIONS, refusal)


async def check_can_sit(tx: Transaction, player_id: int, refusal: Refusal) -> None:
    refuse_if(len(await match_lists.in_earnest(tx, player_id)) >= OPEN_MATCHES, refusal)


async def check_still_here(tx: Transaction, player_id: int) -> None:
    """Also keeps them from being erased while they are invited."""
    gone = player_id in NOT_PEOPLE or await players.find(tx, player_id) is None
    refuse_if(gone or await bans.has(tx, player_id), Refusal.OPPONENT_GONE)
