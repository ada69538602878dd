"""Talking to the opponent."""

from bot.model.talk.messages import Said
from bot.usecases.matches import presence
from bot.usecases.matches.player_match import match_of
from bot.usecases.matches.talk import delivery, sending
from bot.web.answers import table as answers
from bot.web.gate import Call
from bot.web.routes.matches import view
from bot.web.routes.request import Body, Params
from bot.wording import names


class _Message(Body):
    text: str


class _Read(Body):
    last: str


class _Agreement(Body):
    agreed: bool


async def send(call: Call, params: Params) -> answers.Acknowledged:
    text, own = params.read(_Message).text, (call.tx, call.player_id, params.id)
    seated = await presence.enter(*own)
    await sending.send(*own, Said("text", text))
    toast = call.words.plain("talk-sent", name=names.short(seated.opponent.name))
    return {**await view(call, await match_of(*own)), "toast": toast}


async def note_read(call: Call, params: Params) -> answers.View:
    own = call.tx, call.player_id, params.id
    await delivery.note_read(*own, params.read(_Read).last)
    return await view(call, await match_of(*own))


async def agree(call: Call, params: Params) -> answers.View:
    agreed, own = params.read(_Agreement).agreed, (call.tx, call.player_id, params.id)
    await presence.enter(*own)
    await sending.agree(*own, agreed)
    return await view(call, await match_of(*own))
