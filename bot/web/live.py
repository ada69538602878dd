"""The live channel: a WebSocket that sends a seat or a watcher their view whenever that changes."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial

import orjson
from aiohttp import WSMessage, WSMsgType, web
from pydantic import BaseModel, ValidationError

from bot.clock import steady, until_set
from bot.model.pace import Pace
from bot.usecases.circles.watching import watched
from bot.usecases.matches import presence, queries
from bot.usecases.matches.player_match import match_of
from bot.web import door
from bot.web.answers import View, WatchedView
from bot.web.api import LARGEST_BODY, MATCH_ID
from bot.web.channels import Channel, Handed
from bot.web.errors import RequestError
from bot.web.gate import Call, Caller, Gate
from bot.web.routes import circles, matches
from bot.web.routes.request import Params
from bot.web.views.matches import table

QUIET_SECONDS = 10
"""After so long with no signal the view is read anyway, since one may have been lost."""
RELOAD_SECONDS = 2
_HELLO_SECONDS = 5
_PING_SECONDS = 20
_CLOSE_SECONDS = 1
_FRAME_HEAD_BYTES = 6
_CONTROL = (WSMsgType.PING, WSMsgType.PONG)
_CONTROL_FRAMES = Pace(rate=1, burst=5)
_REFUSED = 4000

_Look = Callable[[int | None], Awaitable[View | WatchedView]]
"""Gives the view as it now stands. It is told the version of the one before, if there was one."""


class _Hello(BaseModel, strict=True, hide_input_in_errors=True):
    auth: str
    match: str
    again: bool = False
    watching: bool = False
    zone: str = ""


def live_route(root: str, gate: Gate) -> web.RouteDef:
    return web.get(f"{root}api/live", partial(_serve_channel, gate))


async def _serve_channel(gate: Gate, request: web.Request) -> web.StreamResponse:
    # Compression would cost each channel some 300 KB.
    socket = web.WebSocketResponse(
        timeout=_CLOSE_SECONDS,
        autoping=False,
        heartbeat=_PING_SECONDS,
        max_msg_size=2 * LARGEST_BODY,
        compress=False,
    )
    try:
        await socket.prepare(request)
    except ConnectionError:  # The page went away during the handshake.
        return web.Response()
    caller = Caller(gate, request)
    try:
        hello = await _hello(socket, caller)
        player_id = caller.identify(hello.auth)
        caller.read_dates_in(hello.zone)
        if not re.fullmatch(MATCH_ID, hello.match):
            raise RequestError("not_found")
        await (_serve_watcher if hello.watching else _serve_seat)(socket, caller, player_id, hello)
    except Exception as error:
        await _refuse(socket, caller, error)
    return socket


async def _serve_seat(
    socket: web.WebSocketResponse, caller: Caller, player_id: int, hello: _Hello
) -> None:
    async def look(version: int | None) -> View:
        if version is None:
            enter = partial(
                matches.look, params=Params(hello.match, again=hello.again), new_page=True
            )
            return await caller.writing(enter)
        return _handed(caller, channel.take(version)) or await _read(caller, channel)

    with caller.gate.channels.opened(player_id, hello.match) as channel:
        await _attend(socket, caller, _keep_sending(socket, caller, channel, look))
    # A page that merely went silent may be back through another worker.
    if socket.exception() is None:
        await _leave_unless_reloaded(caller, player_id, hello.match)


async def _serve_watcher(
    socket: web.WebSocketResponse, caller: Caller, person_id: int, hello: _Hello
) -> None:
    async def look(_version: int | None) -> WatchedView:
        return await caller.reading(partial(circles.watch, params=Params(hello.match)))

    # The first view is read anew once the channel listens, so that no move falls between.
    seen = await caller.reading(lambda call: watched(call.tx, person_id, hello.match))
    with caller.gate.channels.opened(person_id, hello.match, seen.player_ids) as channel:
        await _attend(socket, caller, _keep_sending(socket, caller, channel, look))


async def _attend(
    socket: web.WebSocketResponse, caller: Caller, send: Coroutine[None, None, None]
) -> None:
    sending = asyncio.create_task(send)
    try:
        # The page has no more to say, so whatever comes next ends the channel.
        await _receive(socket, caller)
    finally:
        sending.cancel()


async def _receive(socket: web.WebSocketResponse, caller: Caller) -> WSMessage:
    """The next message that is no ping or pong. A flood of those ends the connection."""
    paced_until = 0.0
    while (message := await socket.receive()).type in _CONTROL:
        if _CONTROL_FRAMES.ready_at(paced_until) > steady():
            door.drop(caller.request)
            # Those already read would stay in memory until a full collection.
            while (await socket.receive()).type in _CONTROL:
                pass
            break
        paced_until = _CONTROL_FRAMES.spend(paced_until, steady())
        if caller.is_known:  # So that a channel which lasts for days spends nothing by them.
            door.sign_in(caller.request, _FRAME_HEAD_BYTES + len(message.data))
        if message.type is WSMsgType.PING:
            await socket.pong(message.data)
    return message


async def _leave_unless_reloaded(caller: Caller, player_id: int, match_id: str) -> None:
    closed_at = caller.gate.database.clock()
    await asyncio.sleep(RELOAD_SECONDS)
    if not caller.gate.channels.of(player_id, match_id):
        await caller.writing(
            lambda call: presence.close_page(call.tx, player_id, match_id, closed_at)
        )


async def _hello(socket: web.WebSocketResponse, caller: Caller) -> _Hello:
    with suppress(TimeoutError, ValidationError):
        async with asyncio.timeout(_HELLO_SECONDS):
            message = await _receive(socket, caller)
        if message.type is WSMsgType.TEXT:
            return _Hello.model_validate_json(message.data)
    raise RequestError("unauthorised")


async def _keep_sending(
    socket: web.WebSocketResponse, caller: Caller, channel: Channel, look: _Look
) -> None:
    try:
        version, text = _packed(await look(None))
        sent, sent_at = b"", steady()
        while True:
            if text != sent or steady() - sent_at >= QUIET_SECONDS:
                await socket.send_frame(b"{}" if text == sent else text, WSMsgType.TEXT)
                sent, sent_at = text, steady()
            await until_set(channel.signalled, sent_at + QUIET_SECONDS - steady())
            version, text = _packed(await look(version))
    except Exception as error:
        # Closing ends the channel, which cancels this task.
        await asyncio.shield(_refuse(socket, caller, error))


def _packed(view: View | WatchedView) -> tuple[int, bytes]:
    """Thousands of waiting views, kept whole, would lengthen the collector's pauses."""
    # Copied, since orjson's own bytes keep a buffer several times their size.
    return view["version"], memoryview(orjson.dumps(view)).tobytes()


def _handed(caller: Caller, handed: Handed | None) -> View | None:
    """None if the database must be asked after all."""
    now = caller.gate.database.clock()
    caller.signed_in(now)
    if handed is None or handed.seated.match.over or presence.should_renew(handed.seated.me, now):
        return None
    return handed.view or table(caller.words, *queries.table_at(handed.seated, now))


async def _read(caller: Caller, channel: Channel) -> View:
    async def read(call: Call) -> tuple[View, bool]:
        seated = await match_of(call.tx, call.player_id, channel.match_id)
        return await matches.view(call, seated), presence.should_renew(seated.me, call.tx.now)

    view, running_out = await caller.reading(read)
    if running_out:
        await caller.writing(lambda call: presence.renew(call.tx, call.player_id, channel.match_id))
    return view


async def _refuse(socket: web.WebSocketResponse, caller: Caller, error: Exception) -> None:
    if not isinstance(error, ConnectionError):
        status, body = caller.explain(error)
        with suppress(ConnectionError):
            await socket.send_frame(orjson.dumps(body), WSMsgType.TEXT)
            await socket.close(code=_REFUSED + status)
