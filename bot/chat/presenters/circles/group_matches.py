"""What a group is shown of its matches."""

from bot.chat.presenters.notices import Notice, Reader
from bot.chat.screens.circles import group_matches
from bot.chat.screens.screen import Screen
from bot.usecases.circles import queries


class GroupResult(Notice, kind="GroupResult"):
    """It may stand for `earlier` ones of the same two players too."""

    match_id: str
    earlier: int = 0

    async def draw(self, reader: Reader) -> Screen | None:
        if (ended := await queries.result(reader.tx, self.match_id)) is None:
            return None
        words, app = reader.words_or(ended.language), bool(reader.hosting.app_url)
        return group_matches.result(words, ended, self.earlier, app=app)


class WayToWatch(Notice, kind="WayToWatch"):
    match_id: str

    async def draw(self, reader: Reader) -> Screen:
        match, app_url = await queries.scoreline(reader.tx, self.match_id), reader.hosting.app_url
        if match is None or app_url is None:
            return Screen(reader.words.html("watch-unavailable"))
        return group_matches.way_in(reader.words, match, app_url)
