"""Counting a match in its circle's standings."""

from itertools import count

from bot.model import standings
from bot.model.standings import Standing
from bot.storage import circles, seasons
from bot.storage.core.database import Transaction
from bot.usecases.matches.player_match import PlayerMatch
from engine.cards import Seat


async def rate(
    tx: Transaction, seated: PlayerMatch, winner: Seat | None, *, one_sided: bool
) -> None:
    """A `one_sided` result changes only the loser's line. The first of a season begins it."""
    setup = seated.me.setup
    if not (setup.kind.allows.rated and setup.rated and (group_id := setup.group_id)):
        return
    await circles.lock(tx, group_id)
    season = await seasons.current(tx, group_id)
    season_id = season.id if season else await seasons.add(tx, group_id)
    known = {line.player_id: line for line in await seasons.table(tx, season_id, seated.player_ids)}
    unused = count(await seasons.next_line(tx, season_id))
    first, second = (known.get(id_) or Standing(next(unused), id_) for id_ in seated.player_ids)
    lines = standings.after((first, second), winner)
    if one_sided and winner is not None:
        lines[winner] = (first, second)[winner]
    await seasons.record(tx, season_id, seated.match_id, lines, winner, one_sided=one_sided)
