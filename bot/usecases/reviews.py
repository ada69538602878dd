"""Asking for the review of a deal, and building it up one decision at a time."""

from bot.model.changes import ReviewDone, ThoughtFailed
from bot.storage import reviews
from bot.storage.database import Transaction
from bot.storage.reviews import Asked, Review
from bot.usecases import limits
from bot.usecases.guard import use_case
from bot.usecases.player_match import match_of
from bot.usecases.refusals import Refusal, RefusedError, refuse_if
from engine.players.review import Decision, Verdict, decisions


@use_case
async def request(tx: Transaction, player_id: int, match_id: str, deal: int) -> bool:
    """True if the review is ready. Otherwise it is queued."""
    seated = await match_of(tx, player_id, match_id)
    deals = seated.match.deals
    refuse_if(deal not in range(len(deals)) or not deals[deal].over, Refusal.DEAL_NOT_OVER)
    if review := await reviews.find(tx, match_id, deal, seated.me.seat):
        return review.done
    if await reviews.count_waiting(tx, player_id) >= limits.WAITING_REVIEWS:
        raise RefusedError(Refusal.TOO_MANY_REVIEWS)
    await reviews.ask(tx, match_id, deal, seated.me.seat)
    return False


async def decisions_left(tx: Transaction, asked: Asked) -> tuple[Review, list[Decision]]:
    """Raises RefusedError if the review has gone or cannot be read, or its match is set aside."""
    seated = await match_of(tx, asked.player_id, asked.match_id)
    if (review := await reviews.find(tx, asked.match_id, asked.deal, asked.seat)) is None:
        raise RefusedError(Refusal.SET_ASIDE)
    return review, decisions(seated.match, review.deal, review.seat)[review.judged :]


@use_case
async def take_verdict(
    tx: Transaction, review: Review, verdict: Verdict | None, last: bool
) -> None:
    if await reviews.advance(tx, review, verdict, done=last) and last:
        await tx.record(ReviewDone(review.match_id, review.player_id, review.deal))


@use_case
async def give_up(tx: Transaction, asked: Asked) -> bool:
    if dropped := await reviews.drop(tx, asked.match_id, asked.deal, asked.seat):
        await tx.record(ThoughtFailed(asked.player_id))
    return dropped
