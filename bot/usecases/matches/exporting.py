"""Exporting from the app. Telegram lets a page save no file, so the chat gets it."""

from bot.model.changes import RecordWanted
from bot.storage.core.database import Transaction
from bot.usecases.guard import check_not_banned, use_case
from bot.usecases.matches.player_match import check_unsealed, finished_match_of


@use_case
async def export(tx: Transaction, player_id: int, match_id: str) -> None:
    await check_not_banned(tx, player_id)
    check_unsealed(tx, await finished_match_of(tx, player_id, match_id))
    await tx.record(RecordWanted(match_id, player_id))
