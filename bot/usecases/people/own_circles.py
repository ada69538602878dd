"""What is going on in a player's circles, for a member."""

from typing import NamedTuple

from bot.model.circles import Circle, Scoreline
from bot.model.invitations import ListedInvitation
from bot.model.people import Player
from bot.model.standings import SeasonTable
from bot.model.tournaments import Tournament
from bot.storage import match_lists, tournaments
from bot.storage.core.database import Transaction
from bot.usecases.circles import queries
from bot.usecases.circles.member_checks import circle_of
from bot.usecases.invitations.queries import open_in


class CircleNow(NamedTuple):
    """`tournament` is the one under way or else, where that was asked for, the last."""

    standings: SeasonTable
    tournament: Tournament | None
    challenges: list[ListedInvitation]
    to_watch: list[Scoreline]


async def each(tx: Transaction, player: Player) -> list[CircleNow]:
    return [await _now(tx, player, circle) for circle in await queries.listed(tx, player.id)]


async def one(tx: Transaction, player: Player, group_id: int, season: int = 0) -> CircleNow:
    """Season 0 is the current one."""
    now = await _now(tx, player, await circle_of(tx, player.id, group_id), season)
    return now._replace(tournament=now.tournament or await tournaments.last_finished(tx, group_id))


async def _now(tx: Transaction, player: Player, circle: Circle, season: int = 0) -> CircleNow:
    standings = await queries.standings(tx, circle, season)
    own = {match.match_id for match in await match_lists.open_matches(tx, player.id)}
    return CircleNow(
        standings,
        next(reversed(await tournaments.in_group(tx, circle.id)), None),
        await open_in(tx, player, circle.id),
        [match for match in await match_lists.in_group(tx, circle.id) if match.match_id not in own],
    )
