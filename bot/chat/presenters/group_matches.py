"""What a group is shown of its matches."""

from bot.chat.presenters.notices import Notice, Reader
from bot.screens import group_matches
from bot.screens.group_matches import Scoreline
from bot.screens.screen import Screen
from bot.storage import players
from bot.storage.database import Transaction
from bot.usecases.player_match import PlayerMatch, from_first_seat
from bot.usecases.results import how_ended


class GroupResult(Notice):
    match_id: str

    async def draw(self, reader: Reader) -> Screen | None:
        if (seated := await from_first_seat(reader.tx, self.match_id)) is None:
            return None
        rows = seated.me, seated.opponent
        host, guest = [await players.get(reader.tx, row.player_id) for row in rows]
        words, app = reader.words_or(host.language or guest.language), bool(reader.hosting.app_url)
        how = how_ended(seated.match, seated.me.occasion)
        return group_matches.result(words, _scoreline(seated), seated.match.winner, how, app=app)


class WayToWatch(Notice):
    match_id: str

    async def draw(self, reader: Reader) -> Screen:
        match, app_url = await scoreline_of(reader.tx, self.match_id), reader.hosting.app_url
        if match is None or app_url is None:
            return Screen(reader.words.html("watch-unavailable"))
        return group_matches.way_in(reader.words, match, app_url)


async def scoreline_of(tx: Transaction, match_id: str) -> Scoreline | None:
    """None if it is set aside, or both its players are erased."""
    seated = await from_first_seat(tx, match_id)
    return _scoreline(seated) if seated else None


def _scoreline(seated: PlayerMatch) -> Scoreline:
    names = seated.me.name, seated.opponent.name
    return Scoreline(seated.match_id, names, seated.match.totals, seated.match.over)
