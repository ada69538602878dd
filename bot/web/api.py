"""The app's JSON routes."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from aiohttp import hdrs, web
from pydantic import ValidationError
from pydantic_core import to_json

from bot.web import actions
from bot.web.errors import RequestError
from bot.web.gate import Call, Caller, Gate
from bot.web.views import seat, watcher
from bot.web.views.reference import labels
from bot.web.views.text import Json

MATCH_ID = "[A-Za-z0-9_-]{1,32}"
LARGEST_BODY = 4096
_BODY_SECONDS = 10
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}

_Body = TypeVar("_Body", bound=actions.Body)
_Handler = Callable[[Caller, web.Request], Awaitable[Json]]


def api_routes(root: str, gate: Gate) -> list[web.RouteDef]:
    match, watch = (f"{kind}/{{match:{MATCH_ID}}}" for kind in ("matches", "watch"))
    deal, watched_deal = (f"{each}/deals/{{deal:[0-9]{{1,4}}}}" for each in (match, watch))
    handlers: list[tuple[str, str, _Handler]] = [
        (hdrs.METH_POST, f"{match}/moves", _move),
        (hdrs.METH_GET, match, _look),
        (hdrs.METH_GET, "words", _words),
        (hdrs.METH_GET, "matches", _list),
        (hdrs.METH_POST, "matches", _begin),
        (hdrs.METH_GET, f"{match}/rules", _rules),
        (hdrs.METH_GET, deal, _deal),
        (hdrs.METH_POST, f"{deal}/review", _ask_for_review),
        (hdrs.METH_GET, f"{deal}/review", _review),
        (hdrs.METH_POST, f"{deal}/practice", _try_again),
        (hdrs.METH_POST, f"{match}/remarks", _remark),
        (hdrs.METH_POST, f"{match}/{{action}}", _act),
        (hdrs.METH_GET, watch, _watch),
        (hdrs.METH_GET, watched_deal, _watched_deal),
        (hdrs.METH_ANY, "{unknown:.*}", _unknown),
    ]
    return [
        web.route(method, f"{root}api/{path}", partial(_answer, gate, handler))
        for method, path, handler in handlers
    ]


async def _answer(gate: Gate, handler: _Handler, request: web.Request) -> web.Response:
    caller = Caller(gate, request)
    try:
        caller.identify(request.headers.get(hdrs.AUTHORIZATION, ""))
        status, body = 200, await handler(caller, request)
    except Exception as error:
        status, body = caller.explain(error)
    return web.Response(
        body=to_json(body), status=status, content_type="application/json", headers=_HEADERS
    )


async def _read(request: web.Request, shape: type[_Body]) -> _Body:
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            body = await request.clone(client_max_size=LARGEST_BODY).read()
    except web.HTTPRequestEntityTooLarge:
        raise RequestError("too_long") from None
    except (web.RequestPayloadError, OSError):
        raise RequestError("malformed") from None
    try:
        return shape.model_validate_json(body)
    except ValidationError as error:
        raise RequestError("malformed", *map(str, error.errors()[0]["loc"][:1])) from None


async def _words(caller: Caller, _: web.Request) -> Json:
    async def words(call: Call) -> Json:
        return labels(call.words)

    return await caller.reading(words)


async def _list(caller: Caller, _: web.Request) -> Json:
    return await caller.reading(seat.open_matches)


async def _begin(caller: Caller, request: web.Request) -> Json:
    body = await _read(request, actions.NewMatch)
    return await caller.writing(lambda call: actions.begin(call, body))


async def _look(caller: Caller, request: web.Request) -> Json:
    match_id, again = request.match_info["match"], "again" in request.query
    return await caller.writing(lambda call: actions.look(call, match_id, again=again))


async def _move(caller: Caller, request: web.Request) -> Json:
    match_id, body = request.match_info["match"], await _read(request, actions.Turn)
    seated, view = await caller.writing(lambda call: actions.move(call, match_id, body))
    caller.gate.channels.hand_over(seated, view)
    caller.gate.slow_lane.forgive(seated.me.player_id)
    return view


async def _remark(caller: Caller, request: web.Request) -> Json:
    match_id, body = request.match_info["match"], await _read(request, actions.Remark)
    return await caller.writing(lambda call: actions.remark(call, match_id, body))


async def _act(caller: Caller, request: web.Request) -> Json:
    match_id, action = request.match_info["match"], request.match_info["action"]
    return await caller.writing(lambda call: actions.plain_action(call, match_id, action))


async def _rules(caller: Caller, request: web.Request) -> Json:
    return await caller.reading(lambda call: seat.rules(call, request.match_info["match"]))


async def _deal(caller: Caller, request: web.Request) -> Json:
    return await caller.reading(lambda call: seat.deal(call, *_deal_in(request)))


async def _ask_for_review(caller: Caller, request: web.Request) -> Json:
    return await caller.writing(lambda call: actions.review(call, *_deal_in(request)))


async def _review(caller: Caller, request: web.Request) -> Json:
    return await caller.reading(lambda call: seat.review(call, *_deal_in(request)))


async def _try_again(caller: Caller, request: web.Request) -> Json:
    body = await _read(request, actions.Retry)
    return await caller.writing(lambda call: actions.try_again(call, *_deal_in(request), body))


async def _watch(caller: Caller, request: web.Request) -> Json:
    return await caller.reading(lambda call: watcher.view(call, request.match_info["match"]))


async def _watched_deal(caller: Caller, request: web.Request) -> Json:
    return await caller.reading(lambda call: watcher.deal(call, *_deal_in(request)))


def _deal_in(request: web.Request) -> tuple[str, int]:
    """The match, and the deal's number counted from 0."""
    return request.match_info["match"], int(request.match_info["deal"]) - 1


async def _unknown(_caller: Caller, _request: web.Request) -> Json:
    raise RequestError("not_found")
