"""Arranging a meeting with the opponent of a match, and being away."""

from bot.usecases.matches import claims
from bot.usecases.meetings import absences, arranging, queries
from bot.web.answers import meetings as answers
from bot.web.gate import Call
from bot.web.routes.request import Body, Params
from bot.web.views import meetings


class _Proposal(Body):
    at: int | None


class _Shown(Body):
    at: int


class _Days(Body):
    days: int


async def look(call: Call, params: Params) -> answers.Meeting:
    plans = await queries.plans(call.tx, call.player_id, params.id)
    return meetings.meeting(call.words, call.portrait, plans, call.tx.now)


async def act(call: Call, params: Params) -> answers.Meeting:
    own = call.tx, call.player_id, params.id
    await note_zone(call)
    match params.action:
        case "propose":
            await arranging.propose(*own, params.read(_Proposal).at)
        case "tomorrow":
            await arranging.propose_tomorrow(*own)
        case "agree":
            await arranging.agree(*own, params.read(_Shown).at)
        case "cancel":
            await arranging.cancel(*own, params.read(_Shown).at)
        case _:
            await claims.stop_waiting_for_return(*own)
    return await look(call, params)


async def note_zone(call: Call) -> None:
    if call.zone:
        await arranging.note_zone(call.tx, call.player_id, call.zone)


async def absence(call: Call, _: Params) -> answers.Absence:
    return meetings.absence(call.words, await queries.absence(call.tx, (await call.player()).id))


async def go_away(call: Call, params: Params) -> answers.Absence:
    await absences.go_away(call.tx, (await call.player()).id, params.read(_Days).days)
    return await absence(call, params)


async def come_back(call: Call, params: Params) -> answers.Absence:
    await absences.come_back(call.tx, (await call.player()).id)
    return await absence(call, params)
