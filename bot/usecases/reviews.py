"""Asking for the review of a deal, and building it up one decision at a time."""

from bot.storage import reviews
from bot.storage.database import Transaction
from bot.storage.reviews import Review
from bot.usecases import limits
from bot.usecases.notices import Line, ReviewSheet, post
from bot.usecases.player_match import PlayerMatch, sit
from bot.usecases.refusals import Refusal, RefusedError
from engine.players.review import Decision, Verdict, decisions


async def request(tx: Transaction, sitting: PlayerMatch, deal: int) -> bool:
    """Show the review if it is kept, and return True. Otherwise queue it."""
    deals, me = sitting.match.deals, sitting.me
    if deal not in range(len(deals)) or not deals[deal].over:
        raise RefusedError(Refusal.DEAL_NOT_OVER)
    review = await reviews.find(tx, sitting.match_id, deal, me.seat)
    if review is None:
        if await reviews.count_waiting(tx, me.player_id) >= limits.WAITING_REVIEWS:
            raise RefusedError(Refusal.TOO_MANY_REVIEWS)
        await reviews.ask(tx, sitting.match_id, deal, me.seat)
    elif review.done:
        await post(tx, me.player_id, ReviewSheet(sitting.match_id, deal))
    return review is not None and review.done


async def decisions_of(tx: Transaction, review: Review) -> list[Decision]:
    sitting = await sit(tx, review.player_id, review.match_id)
    return decisions(sitting.match, review.deal, review.seat)


async def take_verdict(
    tx: Transaction, review: Review, verdict: Verdict | None, *, last: bool
) -> None:
    if await reviews.advance(tx, review, verdict, done=last) and last:
        await post(tx, review.player_id, ReviewSheet(review.match_id, review.deal))


async def give_up(tx: Transaction, review: Review) -> None:
    if await reviews.find(tx, review.match_id, review.deal, review.seat):
        await reviews.drop(tx, review)
        await post(tx, review.player_id, Line("apology"))
