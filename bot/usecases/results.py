"""How a match ends, and what is left of it."""

from bot.model.changes import MatchEnded
from bot.storage import matches, seats
from bot.storage.database import Transaction
from bot.usecases.alerts import CLAIM_AFTER, NOT_AWAITED
from bot.usecases.guard import use_case
from bot.usecases.player_match import PlayerMatch, open_match_of
from bot.usecases.refusals import Refusal, refuse_if
from engine.match import Match


@use_case
async def resign(tx: Transaction, player_id: int, match_id: str) -> None:
    seated = await open_match_of(tx, player_id, match_id)
    await _cut_short(tx, seated, seated.match.resign(seated.me.seat))


@use_case
async def stop_waiting(tx: Transaction, player_id: int, match_id: str, *, claim: bool) -> None:
    """Claim the win from a long-silent opponent, or call the match off."""
    seated = await open_match_of(tx, player_id, match_id)
    refuse_if(not may_claim(seated, tx.now), Refusal.TOO_SOON_TO_CLAIM)
    match = seated.match
    await _cut_short(tx, seated, match.forfeit(seated.opponent.seat) if claim else match.call_off())


@use_case
async def call_off(tx: Transaction, player_id: int, match_id: str) -> None:
    seated = await open_match_of(tx, player_id, match_id)
    refuse_if(not may_call_off(seated), Refusal.TOO_LATE_TO_CALL_OFF)
    await _cut_short(tx, seated, seated.match.call_off())


def may_call_off(seated: PlayerMatch) -> bool:
    """Until their own first card, so that nobody is held to a match with whoever turned up."""
    view = seated.view
    unplayed = view.deal_number == view.tricks == 0 and (view.led is None or view.my_turn)
    return unplayed and seated.between_people


def may_claim(seated: PlayerMatch, now: float) -> bool:
    since = seated.opponent.awaited_since
    return since is not None and now - since >= CLAIM_AFTER


async def conclude(tx: Transaction, seated: PlayerMatch) -> None:
    """Every match comes here once, when its end has been saved."""
    for row in (seated.me, seated.opponent):
        await seats.change(tx, row, **NOT_AWAITED | {"finished": True})
    await tx.record(MatchEnded(seated.match_id, seated.me.player_id, seated.opponent.player_id))


async def _cut_short(tx: Transaction, seated: PlayerMatch, ended: Match) -> None:
    await matches.advance(tx, seated.match_id, seated.match, ended)
    await conclude(tx, seated)
