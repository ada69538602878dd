"""What a group is shown of its matches."""

from bot.chat.presenters.notices import Notice, Reader, post_in
from bot.chat.screens.circles import group_matches
from bot.chat.screens.circles.group_matches import Ending
from bot.chat.screens.screen import Screen
from bot.model.circles import Scoreline, Venue
from bot.storage import players, seats
from bot.storage.chat import outbox
from bot.storage.core.database import Transaction
from bot.usecases.matches.ending import how_ended, is_one_sided
from bot.usecases.matches.player_match import PlayerMatch, from_first_seat


class GroupResult(Notice, kind="GroupResult"):
    """It may stand for `earlier` ones of the same two players too."""

    match_id: str
    earlier: int = 0

    async def draw(self, reader: Reader) -> Screen | None:
        if (seated := await from_first_seat(reader.tx, self.match_id)) is None:
            return None
        rows = seated.me, seated.opponent
        host, guest = [await players.get(reader.tx, row.player_id) for row in rows]
        words, app = reader.words_or(host.language or guest.language), bool(reader.hosting.app_url)
        match, setup = seated.match, seated.me.setup
        rating = setup.rated, is_one_sided(match)
        ending = Ending(match.winner, how_ended(match, setup), *rating, self.earlier)
        return group_matches.result(words, _scoreline(seated), ending, app=app)


async def post_result(tx: Transaction, venue: Venue, match_id: str) -> None:
    """In place of any of the same two players that still waits, so that they cannot pile up."""
    pair, earlier = (await seats.names_in(tx, match_id)).keys(), 0
    for row, fields in (await outbox.of_kind(tx, venue.group_id, GroupResult.KIND)).items():
        match fields:
            case {"match_id": str(other)} if (await seats.names_in(tx, other)).keys() == pair:
                earlier += 1 + fields.get("earlier", 0)
                await outbox.remove(tx, [row])
    await post_in(tx, venue, GroupResult(match_id, earlier))


class WayToWatch(Notice, kind="WayToWatch"):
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
