"""What a group may read of its own standings and results, and what its members may."""

from bot.model.circles import Circle, CircleResult, Scoreline
from bot.model.standings import Season, SeasonTable, best_first
from bot.storage import players, seasons
from bot.storage.core.database import Transaction
from bot.usecases.circles.member_checks import circle_of, circles_of
from bot.usecases.guard import long_query
from bot.usecases.matches.ending import how_ended, is_one_sided
from bot.usecases.matches.player_match import PlayerMatch, from_first_seat
from bot.usecases.refusals import Refusal, RefusedError

_CIRCLES_LISTED = 20


async def scoreline(tx: Transaction, match_id: str) -> Scoreline | None:
    """For its group, or a member who may watch it. None if it is set aside, or erased."""
    seated = await from_first_seat(tx, match_id)
    return _scoreline(seated) if seated else None


async def result(tx: Transaction, match_id: str) -> CircleResult | None:
    """For the same readers. Like a scoreline, it holds no card."""
    if (seated := await from_first_seat(tx, match_id)) is None:
        return None
    host, guest = [await players.get(tx, player_id) for player_id in seated.player_ids]
    match, language = seated.match, host.language or guest.language
    how, rating = how_ended(match, seated.kind), (seated.me.setup.rated, is_one_sided(match))
    return CircleResult(_scoreline(seated), match.winner, how, *rating, language)


async def champions(tx: Transaction, group_id: int, season_id: str) -> tuple[Season, list[str]]:
    for season in await seasons.of_group(tx, group_id):
        if season.id == season_id:
            return season, await seasons.champions(tx, season)
    raise RefusedError(Refusal.SEASON_CLOSED)


@long_query
async def standings(tx: Transaction, circle: Circle, number: int = 0) -> SeasonTable:
    """Season 0 is the current one. A member's `circle` comes from `member_checks`."""
    known = await seasons.of_group(tx, circle.id)
    latest = len(known) + (not known or known[-1].closed_at is not None)
    number = number if 0 < number < latest else latest
    season = known[number - 1] if number <= len(known) else None
    lines = best_first(await seasons.table(tx, season.id)) if season else []
    champions = await seasons.champions(tx, season) if season and season.closed_at else []
    return SeasonTable(circle, number, latest, season, lines, champions)


async def own_standings(
    tx: Transaction, player_id: int, group_id: int | None = None, season: int = 0
) -> list[SeasonTable]:
    """In one of their circles, or in each. Those that send them alerts come first."""
    if group_id is not None:
        return [await standings(tx, await circle_of(tx, player_id, group_id), season)]
    return [await standings(tx, circle) for circle in await listed(tx, player_id)]


async def listed(tx: Transaction, player_id: int) -> list[Circle]:
    own = await circles_of(tx, player_id)
    return sorted(own, key=lambda each: (not each.alerts, not each.plays))[:_CIRCLES_LISTED]


def _scoreline(seated: PlayerMatch) -> Scoreline:
    names = seated.me.name, seated.opponent.name
    return Scoreline(seated.match_id, names, seated.match.totals, seated.match.over)
