"""Playing alone: the computer, the lesson, the deal of the day, reviews and practice."""

from pydantic import Field

from bot.usecases.solo import computer, daily, practice, reviews
from bot.web.answers import table as answers
from bot.web.errors import found
from bot.web.gate import Call
from bot.web.routes.matches import look
from bot.web.routes.request import ID, Body, Params
from bot.web.views import replay
from engine.players.levels import Level


class _NewMatch(Body):
    level: Level


class _Lesson(Body):
    """An invitation lets in a private bot's guest."""

    invitation: str | None = Field(None, pattern=f"^{ID}$")


class _Retry(Body):
    decision: int


async def begin(call: Call, params: Params) -> answers.View:
    level = params.read(_NewMatch).level
    return await look(call, Params(await computer.begin(call.tx, await call.player(), level)))


async def begin_lesson(call: Call, params: Params) -> answers.View:
    player, code = await call.player(), params.read(_Lesson, optional=True).invitation
    return await look(call, Params(await computer.begin_tutorial(call.tx, player, code)))


async def warm_up(call: Call, _: Params) -> answers.View:
    return await look(call, Params(await computer.warm_up(call.tx, await call.player())))


async def begin_daily(call: Call, _: Params) -> answers.View:
    return await look(call, Params((await daily.begin(call.tx, await call.player())).match_id))


async def review(call: Call, params: Params) -> answers.Review:
    report = await reviews.report(call.tx, call.player_id, params.id, params.deal)
    return replay.review(call.words, found(report))


async def ask_for_review(call: Call, params: Params) -> answers.Review:
    await reviews.request(call.tx, call.player_id, params.id, params.deal, with_forecast=True)
    return await review(call, params)


async def try_again(call: Call, params: Params) -> answers.View:
    again = call.player_id, params.id, params.deal, params.read(_Retry).decision
    return await look(call, Params(await practice.try_again(call.tx, *again)))
