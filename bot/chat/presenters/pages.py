"""The screens that a command or a menu button opens, each drawn from what is stored now."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.screens import computer, lists, menus, settings
from bot.screens import invitations as invitation_screens
from bot.screens.actions import OpenPage, Terms
from bot.screens.screen import Screen
from bot.screens.terms import terms_editor
from bot.screens.words import Words
from bot.storage import blocks, feats, invitations, match_lists, matches, players
from bot.storage.database import Transaction
from bot.storage.invitations import Invitation
from bot.storage.players import Player


@dataclass(frozen=True, slots=True)
class Visit:
    tx: Transaction
    words: Words
    reader: Player
    number: int

    @property
    def terms(self) -> Terms:
        return Terms(self.reader.rules, self.reader.target)


async def guest_name(tx: Transaction, invitation: Invitation) -> str | None:
    """What the host calls the guest. Without a label they have met: see `Addressee`."""
    if invitation.guest_label is not None or invitation.guest_id is None:
        return invitation.guest_label
    return (await players.get(tx, invitation.guest_id)).name


async def _welcome(visit: Visit) -> Screen:
    return menus.welcome(visit.words, visit.reader.name)


async def _rules(visit: Visit) -> Screen:
    """Those of the match in hand, if there is one."""
    current = await match_lists.last_touched(visit.tx, visit.reader.id)
    rules = (
        (await matches.load(visit.tx, current.match_id)).rules if current else visit.reader.rules
    )
    return menus.rules(visit.words, rules)


async def _games(visit: Visit) -> Screen:
    sent = await invitations.open_from(visit.tx, visit.reader.id)
    return lists.games(visit.words, await _open_matches(visit), len(sent))


async def _invitations(visit: Visit) -> Screen:
    sent = await invitations.open_from(visit.tx, visit.reader.id)
    listed = [(i.code, await guest_name(visit.tx, i), i.created_at) for i in sent]
    return lists.open_invitations(visit.words, listed)


async def _resign(visit: Visit) -> Screen:
    return lists.resign_which(visit.words, await _open_matches(visit))


async def _history(visit: Visit) -> Screen:
    size = lists.HISTORY_PAGE
    past = await match_lists.finished(
        visit.tx, visit.reader.id, skip=visit.number * size, most=size + 1
    )
    return lists.history(visit.words, past, visit.number)


async def _stats(visit: Visit) -> Screen:
    tallies = await match_lists.tallies(visit.tx, visit.reader.id)
    records = [(t.opponent, t.won, t.lost, t.drawn) for t in tallies]
    return lists.stats(visit.words, records, *await feats.of_player(visit.tx, visit.reader.id))


async def _settings(visit: Visit) -> Screen:
    blocked = await blocks.of_player(visit.tx, visit.reader.id)
    return settings.settings(visit.words, visit.reader.preferences, visit.terms, len(blocked))


async def _terms(visit: Visit) -> Screen:
    return terms_editor(visit.words, "", visit.terms, OpenPage("settings"))


async def _blocked(visit: Visit) -> Screen:
    return settings.blocked_list(visit.words, await blocks.of_player(visit.tx, visit.reader.id))


async def _levels(visit: Visit) -> Screen:
    return computer.levels(visit.words, visit.terms)


async def _picker(visit: Visit) -> Screen:
    return invitation_screens.picker(visit.words)


async def _forget(visit: Visit) -> Screen:
    return settings.forget_question(visit.words, len(await _open_matches(visit)))


async def _kept(visit: Visit) -> Screen:
    return Screen(visit.words.html("forget-kept"))


async def _open_matches(visit: Visit) -> list[match_lists.ListedMatch]:
    return await match_lists.open_matches(visit.tx, visit.reader.id)


PAGES: dict[str, Callable[[Visit], Awaitable[Screen]]] = {
    "welcome": _welcome,
    "rules": _rules,
    "games": _games,
    "invitations": _invitations,
    "resign": _resign,
    "history": _history,
    "stats": _stats,
    "settings": _settings,
    "terms": _terms,
    "blocked": _blocked,
    "levels": _levels,
    "picker": _picker,
    "forget": _forget,
    "kept": _kept,
}
"""The names are stored, and sit in buttons."""
