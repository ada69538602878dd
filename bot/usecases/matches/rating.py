"""Counting a group's results, each once, and closing its seasons."""

from collections.abc import Sequence
from itertools import count
from math import ceil

from bot.model import standings
from bot.model.built_in import ERASED
from bot.model.standings import Season, Standing
from bot.storage import circles, seasons
from bot.storage.core.database import Transaction
from bot.storage.seasons import Result
from bot.usecases.guard import Context, use_case
from bot.usecases.refusals import Refusal, RefusedError, refuse_if

_RESULTS_AT_ONCE = 10_000


async def rate(tx: Transaction, group_id: int, results: Sequence[Result]) -> None:
    """In order. The first result after a season's end begins the next."""
    await circles.lock(tx, group_id)
    season = await seasons.current(tx, group_id)
    season_id = season.id if season else await seasons.add(tx, group_id, results[0].finished_at)
    playing = {player_id for result in results for player_id in result.player_ids}
    lines = {line.number: line for line in await seasons.table(tx, season_id, playing)}
    numbers = {line.player_id: line.number for line in lines.values()}
    unused, rated = count(await seasons.next_line(tx, season_id)), []

    def line_of(player_id: int) -> Standing:
        # Those erased before their results were rated cannot be told apart.
        if player_id not in numbers or player_id == ERASED:
            numbers[player_id] = next(unused)
        return lines.get(numbers[player_id]) or Standing(numbers[player_id], player_id)

    for result in results:
        first, second = map(line_of, result.player_ids)
        after = standings.after((first, second), result.winner)
        if result.one_sided and result.winner is not None:
            after[result.winner] = (first, second)[result.winner]
        lines |= {line.number: line for line in after}
        rated.append((result, first.number, second.number))
    await seasons.record(tx, season_id, rated, lines.values())


async def behind(tx: Transaction) -> list[str]:
    """The groups with results from an earlier release, each as often as it needs `catch_up`."""
    unrated = await seasons.count_unrated(tx)
    return [str(id_) for id_, n in unrated.items() for _ in range(ceil(n / _RESULTS_AT_ONCE))]


@use_case
async def catch_up(tx: Transaction, group: str) -> None:
    await circles.lock(tx, int(group))
    if results := await seasons.unrated(tx, int(group), _RESULTS_AT_ONCE):
        await rate(tx, int(group), results)


async def season_to_close(
    tx: Transaction, context: Context, person_id: int, group_id: int, season_id: str
) -> tuple[Season, list[Standing]]:
    """With its champions, were it closed now."""
    await circles.lock(tx, group_id)
    season = await seasons.current(tx, group_id)
    if season is None or season.id != season_id:
        raise RefusedError(Refusal.SEASON_CLOSED)
    context.check_group_admin(group_id, person_id, Refusal.NOT_GROUP_ADMIN)
    champions = standings.leaders(standings.best_first(await seasons.table(tx, season_id)))
    refuse_if(not champions, Refusal.EMPTY_SEASON)
    return season, champions


@use_case
async def close_season(
    tx: Transaction, context: Context, person_id: int, group_id: int, season_id: str
) -> Season:
    season, champions = await season_to_close(tx, context, person_id, group_id, season_id)
    await seasons.close(tx, season_id, champions)
    return season
