"""The Bot API, over HTTP or called directly: tokens, dispatch, delays and injected faults."""

import asyncio
import json
import re
from typing import NamedTuple

from aiohttp import web

from bot.playground.methods import find_method
from bot.playground.params import read_params, typed_params
from bot.playground.telegram import Call, Telegram
from bot.playground.trouble import Fault
from bot.playground.wire import ApiError, Json

_BAD_GATEWAY = b"<html><body><h1>502 Bad Gateway</h1></body></html>"


class Reply(NamedTuple):
    status: int
    body: bytes
    content_type: str = "application/json"


class Api:
    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram
        self._running: set[asyncio.Task[Reply | None]] = set()

    def install(self, app: web.Application) -> None:
        for verb in ("GET", "POST"):
            app.router.add_route(verb, "/bot{token:[^/]+(?:/test)?}/{method}", self._handle)
        app.router.add_get("/file/bot{token:[^/]+(?:/test)?}/{path:.+}", self._handle_download)
        app.on_shutdown.append(lambda _: self.stop())

    async def stop(self) -> None:
        if self._telegram.webhook:
            await self._telegram.webhook.stop()
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    async def answer(self, token: str, called: str, given: Json) -> Reply | None:
        """`given` is as a form carries it. None if the connection is to be dropped."""
        name = _name_of(called)
        try:
            params = typed_params(given)
        except ApiError as error:
            return self._refuse(name, {}, error)
        task = asyncio.create_task(self._call(token, name, params))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # A poll ends when its client leaves. Any other call takes effect even so.
        return await (task if name == "getUpdates" else asyncio.shield(task))

    def download(self, token: str, path: str) -> Reply:
        """A file for which `getFile` has given this path."""
        try:
            self._authorise(token)
            if (file := self._telegram.files.links.get(path)) is None:
                raise ApiError(404, "Not Found")
        except ApiError as error:
            return Reply(error.status, json.dumps(error.to_json()).encode())
        return Reply(200, file.content, "application/octet-stream")

    async def _handle_download(self, request: web.Request) -> web.Response:
        status, body, content_type = self.download(**request.match_info)
        return web.Response(status=status, body=body, content_type=content_type)

    async def _handle(self, request: web.Request) -> web.Response:
        token, called = request.match_info["token"], request.match_info["method"]
        try:
            reply = await self.answer(token, called, await read_params(request))
        except ApiError as error:
            reply = self._refuse(_name_of(called), {}, error)
        if reply is None:
            if request.transport:
                request.transport.abort()
            return web.Response()
        status, body, content_type = reply
        return web.Response(status=status, body=body, content_type=content_type, charset="utf-8")

    async def _call(self, token: str, name: str, params: Json) -> Reply | None:
        telegram = self._telegram
        if telegram.delay:
            await asyncio.sleep(telegram.delay)
        fault = telegram.fault(name, params) if telegram.fault else None
        match fault:
            case Fault(kind="refuse"):
                error = ApiError(fault.status, fault.description, fault.retry_after)
                return self._refuse(name, params, error)
            case Fault(kind="bad_gateway"):
                telegram.record(Call(name, params, fault.status, None, fault.description))
                return Reply(502, _BAD_GATEWAY, "text/html")
            case Fault(kind="drop_before"):
                telegram.record(Call(name, params, fault.status, None, fault.description))
                return None
        reply = await self._perform(token, name, params)
        if fault and fault.kind == "drop_after":
            return None
        if fault:
            await asyncio.sleep(fault.seconds)
        return reply

    async def _perform(self, token: str, name: str, params: Json) -> Reply:
        try:
            self._authorise(token)
            if (method := find_method(name)) is None:
                raise ApiError(404, "Not Found: method not found")
            result = await method(self._telegram, params)
        except ApiError as error:
            return self._refuse(name, params, error)
        self._telegram.record(Call(name, params, 200, result))
        return Reply(200, json.dumps({"ok": True, "result": result}).encode())

    def _authorise(self, token: str) -> None:
        """In the test environment's addresses, the token has `/test` after it."""
        if not re.fullmatch(r"[0-9]+:[\w-]+(/test)?", token):
            raise ApiError(401, "Unauthorized: invalid token specified")
        telegram = self._telegram
        if token != telegram.token + "/test" * telegram.test_environment or telegram.revoked:
            raise ApiError(401, "Unauthorized")

    def _refuse(self, name: str, params: Json, error: ApiError) -> Reply:
        self._telegram.record(Call(name, params, error.status, None, error.description))
        return Reply(error.status, json.dumps(error.to_json()).encode())


def _name_of(called: str) -> str:
    method = find_method(called)
    return method.name if method else called
