"""Who a player is and what they prefer, from their first word until they ask to be forgotten."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.model.changes import PlayerLeaving, PreferencesChanged
from bot.model.terms import Terms
from bot.storage import blocks, chats, erasure, match_lists, players
from bot.storage.database import Transaction
from bot.storage.players import Identity, Player
from bot.usecases.guard import Context, use_case
from bot.usecases.refusals import Refusal, RefusedError, refuse_if
from bot.usecases.results import resign


@use_case
async def meet(tx: Transaction, context: Context, identity: Identity) -> Player:
    """The player with this identity, who may be new."""
    if player := await recognise(tx, identity):
        return player
    await chats.add(tx, identity.id)
    await players.add(tx, identity, context.newcomers)
    return await players.get(tx, identity.id)


async def recognise(tx: Transaction, identity: Identity) -> Player | None:
    """A known player, with the name and language that Telegram now gives."""
    player = await players.find(tx, identity.id)
    if player is None:
        return None
    # Telegram leaves the language out of some updates.
    identity = identity._replace(language_code=identity.language_code or player.language_code)
    current = replace(player, **identity._asdict())
    if current != player:
        await players.rename(tx, identity)
    return current


@use_case
async def prefer(tx: Transaction, /, player: Player, **changes: Any) -> None:
    preferences = replace(player.preferences, **changes)
    if preferences != player.preferences:
        await players.save_preferences(tx, player.id, preferences)
        await tx.record(PreferencesChanged(player.id, tuple(changes)))


@use_case
async def prefer_terms(tx: Transaction, player: Player, terms: Terms) -> None:
    await players.save_terms(tx, player.id, terms)


@use_case
async def unblock(tx: Transaction, player: Player, blocked_id: int) -> None:
    refuse_if(blocked_id not in await blocks.of_player(tx, player.id), Refusal.UNKNOWN_BUTTON)
    await blocks.remove(tx, player.id, blocked_id)


@use_case
async def forget(tx: Transaction, player: Player) -> None:
    """Resign the player's open matches, and erase them."""
    await players.lock(tx, player.id)
    await tx.record(PlayerLeaving(player.id))
    for listed in await match_lists.open_matches(tx, player.id):
        # On PostgreSQL, the opponent may have ended it meanwhile.
        with suppress(RefusedError):
            await resign(tx, player.id, listed.match_id)
    await erasure.erase(tx, player)
