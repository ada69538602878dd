"""Ending a match whose other player has gone silent. Nobody loses unwarned, or for an outage."""

from bot.model.changes import SeatChanged
from bot.storage import seats, uptime
from bot.storage.database import Transaction
from bot.usecases.alerts import CLAIM_AFTER, DAY, WARN_AFTER
from bot.usecases.guard import use_case
from bot.usecases.player_match import PlayerMatch, open_match_of
from bot.usecases.refusals import Refusal, refuse_if
from bot.usecases.results import cut_short
from engine.cards import other

NOTE_UPTIME_EVERY = 300
_LEAST_WARNING = 3 * DAY
_HERE_FOR = DAY


@use_case
async def stop_waiting(tx: Transaction, player_id: int, match_id: str, *, claim: bool) -> None:
    """Claim the win, or call the match off."""
    seated = await open_match_of(tx, player_id, match_id)
    check_claim(seated, tx.now)
    match = seated.match
    await cut_short(tx, seated, match.forfeit(seated.opponent.seat) if claim else match.call_off())


def check_claim(seated: PlayerMatch, now: float) -> None:
    refuse_if(seated.opponent.claim != "open", Refusal.TOO_SOON_TO_CLAIM)
    # Any look at the table counts, so that this cannot betray a declaration passed over.
    seen_at = seated.opponent.active_at
    refuse_if(seen_at is not None and now - seen_at < _HERE_FOR, Refusal.OPPONENT_IS_HERE)


@use_case
async def warn_or_open(tx: Transaction) -> None:
    """Warn each long-silent player, or tell the opponent of one who stayed silent even then."""
    for row in await seats.claims_due(tx):
        assert row.claim_at is not None
        if row.claim is None:
            opens_at = max(row.claim_at + CLAIM_AFTER - WARN_AFTER, tx.now + _LEAST_WARNING)
            await seats.change(tx, row, claim="warned", claim_at=opens_at)
            await tx.record(SeatChanged(row.match_id, row.player_id, "warn"))
        else:
            await seats.change(tx, row, claim="open", claim_at=None)
            waiting = (await seats.of_match(tx, row.match_id))[other(row.seat)]
            await tx.record(SeatChanged(row.match_id, row.player_id, "aside"))
            await tx.record(SeatChanged(row.match_id, waiting.player_id, "claim"))


@use_case
async def note_uptime(tx: Transaction, *, interrupted: bool) -> None:
    """After being `interrupted`, give everybody back the time in which no process was serving."""
    unrecorded = await uptime.note(tx)
    if interrupted and unrecorded > 2 * NOTE_UPTIME_EVERY:
        await seats.postpone_claims(tx, unrecorded)
