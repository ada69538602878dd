"""Keeping up with who is writing, and with what they prefer."""

from dataclasses import replace
from typing import Any

from bot.preferences import Preferences
from bot.storage import chats, match_lists, players
from bot.storage.database import Transaction
from bot.storage.players import Identity, Player
from bot.usecases.limits import is_swamped
from bot.usecases.notices import Line, Table, Why, post


async def meet(tx: Transaction, identity: Identity, newcomers: Preferences) -> Player:
    """The player behind an update, with the name and language that Telegram now gives."""
    player = await players.find(tx, identity.id)
    if player is None:
        await chats.add(tx, identity.id)
        await players.add(tx, identity, newcomers)
        player = await players.get(tx, identity.id)
    return await meet_again(tx, player, identity)


async def meet_again(tx: Transaction, player: Player, identity: Identity) -> Player:
    await chats.unpark(tx, identity.id)
    # Telegram leaves the language out of some updates.
    identity = identity._replace(language_code=identity.language_code or player.language_code)
    current = replace(player, **identity._asdict())
    if current != player:
        await players.rename(tx, identity)
    return current


async def tell(tx: Transaction, chat_id: int, language: str | None, key: str) -> None:
    """Send a line to a chat that may have no player: a group, or someone never met."""
    await chats.add(tx, chat_id)
    if not await is_swamped(tx, chat_id):
        await post(tx, chat_id, Line(key, language))


async def prefer(tx: Transaction, player: Player, **changes: Any) -> None:
    """Change preferences, and redraw the player's tables to match."""
    preferences = replace(player.preferences, **changes)
    if preferences == player.preferences:
        return
    await players.save_preferences(tx, player.id, preferences)
    # Telegram cannot edit a picture into text.
    why: Why = "resume" if "pictures" in changes else "tap"
    for standing in await match_lists.open_matches(tx, player.id):
        await post(tx, player.id, Table(standing.match_id, why))
