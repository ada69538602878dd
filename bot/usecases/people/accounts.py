"""Who a player is and what they prefer, from their first word until they ask to be forgotten."""

from dataclasses import replace
from typing import Any

from bot.model.changes import GuestChanged, PlayerLeaving, PreferencesChanged
from bot.model.invitations import State
from bot.model.people import Identity, Player
from bot.model.terms import Terms
from bot.storage import erasure, invitations, players, tallies
from bot.storage.chat import chats
from bot.storage.core.database import Transaction
from bot.usecases.guard import Context, use_case
from bot.usecases.invitations import delivering
from bot.usecases.invitations.lifecycle import close, note_details
from bot.usecases.matches.ending import resign
from bot.usecases.matches.play import play_forced_cards
from bot.usecases.matches.player_match import open_matches_of
from bot.usecases.tournaments import joining


@use_case
async def meet(
    tx: Transaction, context: Context, identity: Identity, *, in_private: bool = True
) -> Player:
    """The player with this identity, who may be new. Only in private do they open their chat."""
    if player := await recognise(tx, identity):
        return player
    await chats.add(tx, identity.id)
    await chats.change(tx, identity.id, parked=not in_private)
    await _take_username(tx, identity, None)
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
    if current.username != player.username:
        await _take_username(tx, identity, player.username)
    if current != player:
        await players.rename(tx, identity)
    if current.username != player.username:
        await delivering.deliver_to(tx, current)
    return current


async def _take_username(tx: Transaction, identity: Identity, given_up: str | None) -> None:
    """Challenges to a username go with it."""
    await note_details(
        tx, await invitations.pending_to(tx, identity.id, identity.username, given_up)
    )
    await tx.record(GuestChanged(identity.id))
    if identity.username and (former := await players.by_username(tx, identity.username)):
        await tx.record(GuestChanged(former.id))


@use_case
async def prefer(tx: Transaction, /, context: Context, player: Player, **changes: Any) -> None:
    preferences = replace(player.preferences, **changes)
    if preferences != player.preferences:
        await players.save_preferences(tx, player.id, preferences)
        await tx.record(PreferencesChanged(player.id, tuple(changes)))
    if preferences.auto_play and not player.preferences.auto_play:
        await play_forced_cards(tx, context, player.id)


@use_case
async def prefer_terms(tx: Transaction, player: Player, terms: Terms) -> None:
    await players.save_terms(tx, player.id, terms)


@use_case
async def forget(tx: Transaction, player: Player) -> None:
    """Resign the player's open matches, close their invitations, and erase them."""
    await players.lock(tx, player.id)
    await tx.record(PlayerLeaving(player.id))
    await joining.leave_all(tx, player.id)
    for seated in await open_matches_of(tx, player.id):
        await resign(tx, player.id, seated.match_id)
    await _abandon_invitations(tx, player)
    await erasure.erase(tx, player)


async def _abandon_invitations(tx: Transaction, player: Player) -> None:
    for invitation in await invitations.pending_from(tx, player.id):
        await close(tx, invitation, State.ABANDONED)
    for invitation in await invitations.pending_to(tx, player.id, player.username):
        await close(tx, invitation, State.ABANDONED)
    # These offer to block the player, or to challenge them.
    await note_details(tx, await invitations.withdrawn_by(tx, player.id))
    for opponent_id in await tallies.opponents(tx, player.id):
        await note_details(tx, await invitations.pending_from(tx, opponent_id))
