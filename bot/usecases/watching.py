"""A group's match, entered as a member who looks on. Only what lies face up leaves this module."""

from typing import NamedTuple

from bot.model.changes import How
from bot.storage import circles, matches, seats
from bot.storage.database import Transaction
from bot.usecases.player_match import PlayerMatch
from bot.usecases.refusals import Refusal, refuse_if
from bot.usecases.results import how_ended
from engine.public import PublicDeal, PublicView, public_deal, public_view
from engine.recap import is_disclosed


class Watched(NamedTuple):
    """Pairs are indexed by seat. `how` it ended is None while the match goes on."""

    player_ids: tuple[int, int]
    names: tuple[str, str]
    view: PublicView
    how: How | None


class WatchedDeal(NamedTuple):
    names: tuple[str, str]
    deal: PublicDeal


async def watched(tx: Transaction, person_id: int, match_id: str) -> Watched:
    """To an outsider, a real match and a made-up one look the same. Raises RefusedError."""
    table = await _table(tx, person_id, match_id)
    match, first, second = table.match, table.me, table.opponent
    return Watched(
        (first.player_id, second.player_id),
        (first.name, second.name),
        public_view(match),
        how_ended(match, first.occasion) if match.over else None,
    )


async def watched_deal(
    tx: Transaction, person_id: int, match_id: str, number: int
) -> WatchedDeal | None:
    """None unless that deal is over. Raises RefusedError."""
    table = await _table(tx, person_id, match_id)
    if not is_disclosed(table.match, number):
        return None
    return WatchedDeal((table.me.name, table.opponent.name), public_deal(table.match, number))


async def _table(tx: Transaction, person_id: int, match_id: str) -> PlayerMatch:
    """From seat 0."""
    groups = await circles.of_player(tx, person_id)
    rows = await seats.of_match(tx, match_id)
    refuse_if(not rows or rows[0].occasion.group_id not in groups, Refusal.NOT_A_MEMBER)
    table = PlayerMatch(await matches.load(tx, match_id, rows[0].progress), *rows)
    # Even the cards played would give away a pack that the watcher may yet be dealt.
    refuse_if(table.is_sealed(tx.now), Refusal.NOT_A_MEMBER)
    return table
