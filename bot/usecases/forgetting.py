"""Leaving for good."""

from bot.storage import erasure, match_lists, players
from bot.storage.database import Transaction
from bot.storage.players import Player
from bot.usecases import results
from bot.usecases.notices import Line, OldTable, post
from bot.usecases.player_match import sit


async def forget(tx: Transaction, player: Player, question_id: int) -> None:
    """Resign the player's open matches, erase them, and say goodbye in place of the question."""
    await players.lock(tx, player.id)
    tables = []
    for standing in await match_lists.open_matches(tx, player.id):
        sitting = await sit(tx, player.id, standing.match_id)
        await results.resign(tx, sitting)
        if sitting.me.message_id is not None:
            tables.append(OldTable("", sitting.me.message_id, player.language))
    await erasure.erase(tx, player, keep=OldTable.__name__)
    for table in tables:
        await post(tx, player.id, table)
    await post(tx, player.id, Line("forget-done", player.language), replacing=question_id)
