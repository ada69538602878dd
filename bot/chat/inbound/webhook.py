"""The webhook, in which a 200 confirms an update, and the health check beside it."""

import asyncio
import json
import logging
import os
from collections.abc import Mapping
from functools import partial
from hmac import compare_digest
from typing import NamedTuple

from aiohttp import web
from telegram import Bot
from yarl import URL

from bot.chat.inbound.intake import KINDS, Intake, arrival_of
from bot.storage.errors import StorageUnavailableError
from bot.storage.inbox import Arrival
from bot.workers.heartbeat import Heartbeat
from bot.workers.retrying import TICK_SECONDS, retrying

HEALTH_PATH = "/health"
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_LARGEST_BODY = 2**20
_SAVE_SECONDS = 10

log = logging.getLogger(__name__)


class CannotListenError(Exception):
    """Says why, and what to change."""


class Hook(NamedTuple):
    """Where Telegram posts to, and where this process listens. No `host` is every interface."""

    url: str
    secret: str
    host: str | None
    port: int


class Webhook:
    def __init__(self, hook: Hook, intake: Intake, heartbeats: Mapping[str, Heartbeat]) -> None:
        """The health check reports on `heartbeats`. The webhook beats the one named `intake`."""
        self._hook = hook
        self._path = URL(hook.url).path
        self._intake = intake
        self._heartbeats = heartbeats
        self._unsaved: Arrival | None = None

    async def run(self, bot: Bot) -> None:
        app = web.Application(client_max_size=_LARGEST_BODY)
        app.router.add_get(HEALTH_PATH, self._report_health)
        # Not a route of its own, which would read braces in the path as a pattern.
        app.router.add_post("/{path:.*}", self._receive)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await self._listen(runner)
            register = partial(
                bot.set_webhook,
                self._hook.url,
                allowed_updates=KINDS,
                secret_token=self._hook.secret,
            )
            await retrying("set the webhook", register)
            await self._watch()
        finally:
            # The webhook stays set, for the other workers and for the next start.
            await runner.cleanup()

    async def _listen(self, runner: web.AppRunner) -> None:
        try:
            await web.TCPSite(runner, self._hook.host, self._hook.port).start()
        except OSError as error:
            number = error.errno or 0
            cause = os.strerror(number) if number > 0 else "no such address here"
            raise CannotListenError(
                f"Cannot listen on port {self._hook.port}: {cause}. "
                "Check PORT and PINNACOLO_LISTEN."
            ) from None
        log.info("Listening for the webhook on port %d.", runner.addresses[0][1])

    async def _watch(self) -> None:
        """A proxy sends an unhealthy worker nothing, so it retries a failed save by itself."""
        while True:
            if self._unsaved:
                await retrying("save updates", partial(self._intake.save, [self._unsaved]))
                self._unsaved = None
            self._heartbeats["intake"].beat()
            await asyncio.sleep(TICK_SECONDS)

    async def _receive(self, request: web.Request) -> web.Response:
        if request.path != self._path:
            raise web.HTTPNotFound
        given = request.headers.get(_SECRET_HEADER, "")
        if not (given.isascii() and compare_digest(given, self._hook.secret)):
            raise web.HTTPForbidden(text="The secret is missing or wrong.")
        try:
            arrival = arrival_of(json.loads(await request.read()))
        except (ValueError, RecursionError):
            arrival = None
        if arrival is None:
            raise web.HTTPBadRequest(text="The body is not an update in JSON.")
        try:
            async with asyncio.timeout(_SAVE_SECONDS):
                await self._intake.save([arrival])
        except (StorageUnavailableError, TimeoutError):
            self._unsaved = arrival
            raise web.HTTPServiceUnavailable(text="The update could not be saved.") from None
        return web.Response()

    async def _report_health(self, _: web.Request) -> web.Response:
        parts = {
            name: "stalled" if heartbeat.stalled else "ok"
            for name, heartbeat in self._heartbeats.items()
        }
        return web.json_response(parts, status=503 if "stalled" in parts.values() else 200)
