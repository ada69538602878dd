"""Rate-limits score updates in a group."""

from bot.model.changes import ScoreDue
from bot.storage import live_scores
from bot.storage.core.database import Transaction
from bot.usecases.guard import use_case


@use_case
async def show(tx: Transaction, match_id: str) -> None:
    if await live_scores.take(tx, match_id):
        await tx.record(ScoreDue(match_id))
