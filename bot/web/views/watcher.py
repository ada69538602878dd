"""Stored state, as a watcher may see it in the app."""

from bot.storage import players
from bot.usecases.circles.watching import watched, watched_deal
from bot.web.errors import RequestError
from bot.web.gate import Call
from bot.web.views import watching as screens
from bot.web.views.text import Json


async def view(call: Call, match_id: str) -> Json:
    seen = await watched(call.tx, call.player_id, match_id)
    watcher = await players.get(call.tx, call.player_id)
    own = {"id": match_id, "settings": {"four_colours": watcher.preferences.four_colours}}
    return own | screens.table(call.words, seen.view, seen.names, seen.how)


async def deal(call: Call, match_id: str, number: int) -> Json:
    if (seen := await watched_deal(call.tx, call.player_id, match_id, number)) is None:
        raise RequestError("not_found")
    return screens.deal(call.words, seen.deal, seen.names)
