"""Letting a group see a score, when it has room for one."""

from bot.model.changes import ScoreDue
from bot.storage import scores
from bot.storage.database import Transaction
from bot.usecases.guard import use_case


@use_case
async def show(tx: Transaction, match_id: str) -> None:
    if await scores.take(tx, match_id):
        await tx.record(ScoreDue(match_id))
