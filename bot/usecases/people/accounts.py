"""Who a player is and what they prefer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.model.changes import GuestChanged, PreferencesChanged
from bot.model.languages import LANGUAGES
from bot.model.people import SWITCHES, Identity, Player
from bot.model.terms import TARGETS, Terms
from bot.storage import bans, invitations, players
from bot.storage.chat import chats
from bot.storage.core.database import Transaction
from bot.usecases.circles import membership
from bot.usecases.guard import check_not_banned, use_case
from bot.usecases.invitations import delivering
from bot.usecases.invitations.lifecycle import note_details
from bot.usecases.matches.play import play_forced_cards
from bot.usecases.matches.talk import delivery
from bot.usecases.refusals import check_value

_CHOICES: dict[str, Sequence[object]] = {"language": (None, *LANGUAGES)}
_CHOICES |= dict.fromkeys(SWITCHES, (False, True))


# So that a front end can turn the banned away before it draws anything.
is_banned = bans.has


note_active = players.note_active
note_front_end = players.note_front_end
note_shortcut_offered = players.note_shortcut_offered


@use_case
async def meet(tx: Transaction, identity: Identity, *, in_private: bool = True) -> Player:
    """The player with this identity, who may be new. Only in private do they open their chat."""
    if player := await recognise(tx, identity):
        return player
    await chats.add(tx, identity.id)
    await chats.change(tx, identity.id, parked=not in_private)
    await _take_username(tx, identity, None)
    await players.add(tx, identity, tx.hosting.newcomers)
    await membership.note_newcomer(tx, identity.id)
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
async def prefer(tx: Transaction, player: Player, changes: Mapping[str, Any]) -> None:
    await check_not_banned(tx, player.id)
    for name, value in changes.items():
        check_value(name, value, _CHOICES.get(name, ()))
    preferences = replace(player.preferences, **changes)
    if preferences != player.preferences:
        await players.save_preferences(tx, player.id, preferences)
        await tx.record(PreferencesChanged(player.id, tuple(changes)))
    if player.preferences.remarks and not preferences.remarks:
        await delivery.drop_unread(tx, player.id)
    if preferences.auto_play and not player.preferences.auto_play:
        await play_forced_cards(tx, player.id)


@use_case
async def prefer_terms(tx: Transaction, player: Player, terms: Terms) -> None:
    await check_not_banned(tx, player.id)
    check_value("target", terms.target, TARGETS)
    await players.save_terms(tx, player.id, terms)
