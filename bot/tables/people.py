"""Keeping up with who is writing."""

from dataclasses import replace

from bot.storage import chats, players
from bot.storage.database import Transaction
from bot.storage.players import Player
from bot.tables.limits import is_swamped
from bot.tables.notices import Line, post


async def meet(tx: Transaction, player_id: int, name: str, language_code: str | None) -> Player:
    """The player behind an update, with the name and language that Telegram now gives."""
    player = await players.find(tx, player_id)
    if player is None:
        await chats.add(tx, player_id)
        return await players.add(tx, player_id, name, language_code)
    await chats.unpark(tx, player_id)
    # Telegram leaves the language out of some updates.
    current = replace(player, name=name, language_code=language_code or player.language_code)
    if current != player:
        await players.rename(tx, player_id, current.name, current.language_code)
    return current


async def tell(tx: Transaction, player_id: int, language_code: str | None, key: str) -> None:
    """Send a line to the sender of an update that was never handled, and who may be new."""
    if await players.find(tx, player_id) is None:
        await meet(tx, player_id, "", language_code)
    if not await is_swamped(tx, player_id):
        await post(tx, player_id, Line(key))
