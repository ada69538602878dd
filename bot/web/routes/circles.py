"""Watching a match of one's circle."""

from bot.usecases.circles.watching import watched, watched_deal
from bot.usecases.people.queries import account
from bot.web import answers
from bot.web.errors import found
from bot.web.gate import Call
from bot.web.routes.request import Params
from bot.web.views import circles


async def watch(call: Call, params: Params) -> answers.WatchedView:
    seen = await watched(call.tx, call.player_id, params.match_id)
    watcher = found(await account(call.tx, call.player_id))
    return circles.table(call.words, params.match_id, seen, watcher.preferences)


async def deal(call: Call, params: Params) -> answers.WatchedDeal:
    seen = found(await watched_deal(call.tx, call.player_id, params.match_id, params.deal))
    return circles.deal(call.words, seen.deal, seen.names)
