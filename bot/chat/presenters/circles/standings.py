"""A circle's standings, for its group or for one of its members."""

from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens.circles import standings as screens
from bot.chat.screens.screen import Screen
from bot.model.circles import Circle
from bot.model.standings import SeasonTable, best_first, leaders
from bot.storage import seasons
from bot.storage.core.database import Transaction
from bot.usecases.circles.member_checks import circle_of, circles_of

_CIRCLES_LISTED = 20


class GroupStandings(Notice, kind="GroupStandings"):
    """Season 0 is the current one. When `closing`, it asks whether to close that season."""

    language: str | None
    season: int = 0
    page: int = 0
    closing: bool = False
    reports = True

    async def draw(self, reader: Reader) -> Screen:
        table = await _table(reader.tx, Circle(reader.chat.id, None), self.season)
        words = reader.words_or(self.language)
        if self.closing and table.number == table.latest and leaders(table.best_first):
            return screens.closing_question(words, table)
        return screens.in_group(words, table, self.page)


class Champion(Notice, kind="Champion"):
    language: str | None
    season_id: str

    async def draw(self, reader: Reader) -> Screen | None:
        for season in await seasons.of_group(reader.tx, reader.chat.id):
            if season.id == self.season_id:
                champions = await seasons.champions(reader.tx, season)
                return screens.champion(reader.words_or(self.language), season, champions)
        return None


class OwnStandings(Notice, kind="OwnStandings"):
    """With no group, the reader's circles, or the table of their only one."""

    group_id: int | None = None
    season: int = 0
    page: int = 0
    reports = True

    async def draw(self, reader: Reader) -> Screen:
        tx, me = reader.tx, reader.player.id
        if self.group_id is None:
            tables = await tables_of(tx, me)
        else:
            tables = [await _table(tx, await circle_of(tx, me, self.group_id), self.season)]
        if len(tables) == 1:
            return screens.in_private(reader.words, tables[0], self.page)
        return screens.circles(reader.words, me, tables)


async def tables_of(tx: Transaction, player_id: int) -> list[SeasonTable]:
    """The current one of each of their circles. Those that send them alerts come first."""
    own = await circles_of(tx, player_id)
    listed = sorted(own, key=lambda circle: (not circle.alerts, not circle.plays))
    return [await _table(tx, circle, 0) for circle in listed[:_CIRCLES_LISTED]]


async def _table(tx: Transaction, circle: Circle, number: int) -> SeasonTable:
    known = await seasons.of_group(tx, circle.id)
    latest = len(known) + (not known or known[-1].closed_at is not None)
    number = number if 0 < number < latest else latest
    season = known[number - 1] if number <= len(known) else None
    lines = best_first(await seasons.table(tx, season.id)) if season else []
    champions = await seasons.champions(tx, season) if season and season.closed_at else []
    return SeasonTable(circle, number, latest, season, lines, champions)
