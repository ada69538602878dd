"""Playing the computer, reviewing a deal, and trying a decision again."""

from bot.usecases.people.queries import account
from bot.usecases.solo import computer, practice, reviews
from bot.web import answers
from bot.web.errors import RequestError, found
from bot.web.gate import Call
from bot.web.routes.matches import look
from bot.web.routes.request import Body, Params
from bot.web.views import replay
from engine.players.levels import Level


class _NewMatch(Body):
    level: Level


class _Retry(Body):
    decision: int


async def begin(call: Call, params: Params) -> answers.View:
    level = params.read(_NewMatch).level
    if (player := await account(call.tx, call.player_id)) is None:
        raise RequestError("not_started")
    return await look(call, Params(await computer.begin(call.tx, player, level)))


async def review(call: Call, params: Params) -> answers.Review:
    report = await reviews.report(call.tx, call.player_id, params.match_id, params.deal)
    return replay.review(call.words, found(report))


async def ask_for_review(call: Call, params: Params) -> answers.Review:
    await reviews.request(call.tx, call.player_id, params.match_id, params.deal, with_forecast=True)
    return await review(call, params)


async def try_again(call: Call, params: Params) -> answers.View:
    again = call.player_id, params.match_id, params.deal, params.read(_Retry).decision
    return await look(call, Params(await practice.try_again(call.tx, *again)))
