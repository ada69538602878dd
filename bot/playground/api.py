"""The Bot API over HTTP: tokens, dispatch, delays and injected faults."""

import asyncio
import re

from aiohttp import web

from bot.playground.methods import find_method
from bot.playground.params import read_params
from bot.playground.telegram import Call, Telegram
from bot.playground.trouble import Fault
from bot.playground.wire import ApiError, Json

_BAD_GATEWAY = "<html><body><h1>502 Bad Gateway</h1></body></html>"


class Api:
    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram
        self._running: set[asyncio.Task[web.Response]] = set()

    def install(self, app: web.Application) -> None:
        for verb in ("GET", "POST"):
            app.router.add_route(verb, "/bot{token}/{method}", self._handle)
        app.on_shutdown.append(self._stop)

    async def _stop(self, _: web.Application) -> None:
        if self._telegram.webhook:
            await self._telegram.webhook.stop()
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    async def _handle(self, request: web.Request) -> web.Response:
        method = find_method(request.match_info["method"])
        name = method.name if method else request.match_info["method"]
        try:
            params = await read_params(request)
        except ApiError as error:
            return self._refuse(name, {}, error)
        task = asyncio.create_task(self._call(request, name, params))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # A poll ends when its client leaves. Any other call takes effect even so.
        return await (task if name == "getUpdates" else asyncio.shield(task))

    async def _call(self, request: web.Request, name: str, params: Json) -> web.Response:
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
                return web.Response(status=502, text=_BAD_GATEWAY, content_type="text/html")
            case Fault(kind="drop_before"):
                telegram.record(Call(name, params, fault.status, None, fault.description))
                return _drop(request)
        response = await self._perform(request.match_info["token"], name, params)
        if fault and fault.kind == "drop_after":
            return _drop(request)
        if fault:
            await asyncio.sleep(fault.seconds)
        return response

    async def _perform(self, token: str, name: str, params: Json) -> web.Response:
        try:
            self._authorise(token)
            if (method := find_method(name)) is None:
                raise ApiError(404, "Not Found: method not found")
            result = await method(self._telegram, params)
        except ApiError as error:
            return self._refuse(name, params, error)
        self._telegram.record(Call(name, params, 200, result))
        return web.json_response({"ok": True, "result": result})

    def _authorise(self, token: str) -> None:
        if not re.fullmatch(r"[0-9]+:[\w-]+", token):
            raise ApiError(401, "Unauthorized: invalid token specified")
        if token != self._telegram.token or self._telegram.revoked:
            raise ApiError(401, "Unauthorized")

    def _refuse(self, name: str, params: Json, error: ApiError) -> web.Response:
        self._telegram.record(Call(name, params, error.status, None, error.description))
        return web.json_response(error.to_json(), status=error.status)


def _drop(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()
