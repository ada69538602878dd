"""Closing a circle's season, which only its group's admins may do."""

from bot.model import standings
from bot.model.changes import CircleChanged
from bot.model.standings import Season, Standing
from bot.storage import circles, seasons
from bot.storage.core.database import Transaction
from bot.usecases.circles import member_checks
from bot.usecases.guard import check_not_banned, use_case
from bot.usecases.refusals import Refusal, RefusedError, refuse_if


async def season_to_close(
    tx: Transaction, person_id: int, group_id: int, season_id: str
) -> tuple[Season, list[Standing]]:
    """With its champions, were it closed now."""
    await check_not_banned(tx, person_id)
    await circles.lock(tx, group_id)
    season = await seasons.current(tx, group_id)
    if season is None or season.id != season_id:
        raise RefusedError(Refusal.SEASON_CLOSED)
    member_checks.check_group_admin(tx, group_id, person_id, Refusal.NOT_GROUP_ADMIN)
    champions = standings.leaders(standings.best_first(await seasons.table(tx, season_id)))
    refuse_if(not champions, Refusal.EMPTY_SEASON)
    return season, champions


@use_case
async def close_season(tx: Transaction, person_id: int, group_id: int, season_id: str) -> Season:
    season, champions = await season_to_close(tx, person_id, group_id, season_id)
    await seasons.close(tx, season_id, champions)
    await tx.record(CircleChanged(group_id))
    return season
