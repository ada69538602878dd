"""The live channel: a WebSocket that sends a seat its view whenever that changes."""

import asyncio
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from bot.screens.app.text import Json
from bot.usecases import presence
from bot.usecases.player_match import match_of
from bot.web import actions, views
from bot.web.api import LARGEST_BODY, MATCH_ID
from bot.web.errors import RequestError
from bot.web.gate import Call, Caller, Gate
from bot.workers.retrying import until_set

CHANNELS_A_PERSON = 8
QUIET_SECONDS = 10
"""After so long with no signal the view is read anyway, since one may have been lost."""
RELOAD_SECONDS = 2
_HELLO_SECONDS = 5
_PING_SECONDS = 20
_REFUSED = 4000


class _Hello(BaseModel, strict=True, hide_input_in_errors=True):
    auth: str
    match: str


@dataclass(eq=False, slots=True)
class _Channel:
    match_id: str
    signalled: asyncio.Event = field(default_factory=asyncio.Event)


class Channels:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._open: dict[int, list[_Channel]] = {}

    def wake(self, player_ids: Collection[int] | None) -> None:
        """None is everybody."""
        for player_id in self._open if player_ids is None else player_ids:
            for channel in self._open.get(player_id, ()):
                channel.signalled.set()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        # Compression would cost each channel some 300 KB.
        socket = web.WebSocketResponse(
            heartbeat=_PING_SECONDS, max_msg_size=2 * LARGEST_BODY, compress=False
        )
        await socket.prepare(request)
        caller = Caller(self._gate, request)
        try:
            hello = await _hello(socket)
            await self._attend(socket, caller, caller.identify(hello.auth), hello.match)
        except Exception as error:
            await _refuse(socket, caller, error)
        return socket

    async def _attend(
        self, socket: web.WebSocketResponse, caller: Caller, player_id: int, match_id: str
    ) -> None:
        if not re.fullmatch(MATCH_ID, match_id):
            raise RequestError("not_found")
        own = self._open.setdefault(player_id, [])
        if len(own) >= CHANNELS_A_PERSON:
            raise RequestError("too_many_channels")
        own.append(channel := _Channel(match_id))
        sending = asyncio.create_task(_keep_sending(socket, caller, channel))
        try:
            # The page has no more to say, so whatever comes next ends the channel.
            await socket.receive()
        finally:
            sending.cancel()
            own.remove(channel)
            if not own:
                del self._open[player_id]
        # A page that merely went silent may be back through another worker.
        if socket.exception() is None:
            await self._see_off(caller, player_id, match_id)

    async def _see_off(self, caller: Caller, player_id: int, match_id: str) -> None:
        closed_at = self._gate.database.clock()
        await asyncio.sleep(RELOAD_SECONDS)
        if all(channel.match_id != match_id for channel in self._open.get(player_id, ())):
            await caller.writing(
                lambda call: presence.close_page(call.tx, player_id, match_id, closed_at)
            )


async def _hello(socket: web.WebSocketResponse) -> _Hello:
    with suppress(TimeoutError, ValidationError):
        # Not the timeout of `receive`, which each ping would start again.
        async with asyncio.timeout(_HELLO_SECONDS):
            message = await socket.receive()
        if message.type is WSMsgType.TEXT:
            return _Hello.model_validate_json(message.data)
    raise RequestError("unauthorised")


async def _keep_sending(socket: web.WebSocketResponse, caller: Caller, channel: _Channel) -> None:
    match_id, clock = channel.match_id, asyncio.get_running_loop().time

    async def read(call: Call) -> tuple[Json, bool]:
        seated = await match_of(call.tx, call.player_id, match_id)
        return await views.view_of_seat(call, seated), presence.should_renew(seated.me, call.tx.now)

    try:
        view = await caller.writing(lambda call: actions.look(call, match_id, new_page=True))
        sent, sent_at = b"", clock()
        while True:
            changed = (text := to_json(view)) != sent
            if changed or clock() - sent_at >= QUIET_SECONDS:
                await socket.send_frame(text if changed else b"{}", WSMsgType.TEXT)
                sent, sent_at = text, clock()
            await until_set(channel.signalled, sent_at + QUIET_SECONDS - clock())
            view, running_out = await caller.reading(read)
            if running_out:
                await caller.writing(lambda call: presence.renew(call.tx, call.player_id, match_id))
    except Exception as error:
        # Closing ends the channel, which cancels this task.
        await asyncio.shield(_refuse(socket, caller, error))


async def _refuse(socket: web.WebSocketResponse, caller: Caller, error: Exception) -> None:
    if not isinstance(error, ConnectionError):
        status, body = caller.explain(error)
        with suppress(ConnectionError):
            await socket.send_frame(to_json(body), WSMsgType.TEXT)
            await socket.close(code=_REFUSED + status)
