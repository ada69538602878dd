"""Whose live channels each recorded change concerns. Runs in its transaction."""

from bot.model import changes
from bot.storage import invitations
from bot.storage.core.database import Transaction


async def signal_change(tx: Transaction, change: changes.Change) -> None:
    """A seat is signalled only for what it may know, so that even the timing betrays nothing."""
    match change:
        case changes.Moved() | changes.SeatChanged() | changes.PreferencesChanged():
            tx.signalled.add(change.player_id)
        case changes.DealEnded() | changes.MatchSetAside() | changes.MatchDeleted():
            tx.signalled.update(change.player_ids)
        case changes.MatchEnded(_, ended_by, opponent_id):
            tx.signalled.update((ended_by, opponent_id))
        case changes.EnteredApp() | changes.LeftApp():
            tx.signalled.add(change.opponent_id)
        case changes.AccessChanged(person_id, "banned"):
            tx.signalled.add(person_id)
        case changes.InvitationChanged(code, "made" | "closed"):
            offer = await invitations.find(tx, code)
            if offer and offer.rematch_of and offer.guest_id:
                tx.signalled.update((offer.host_id, offer.guest_id))
