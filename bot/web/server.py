"""The one HTTP server, and its health check."""

import logging
import os
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager

from aiohttp import web

from bot.workers.loop import Loop

_LARGEST_BODY = 2**20

log = logging.getLogger(__name__)


class CannotListenError(Exception):
    """Says why, and what to change."""


@asynccontextmanager
async def serving(
    host: str | None, port: int, routes: Iterable[web.RouteDef], parts: Mapping[str, Loop]
) -> AsyncIterator[None]:
    """Serve these routes, and report on these parts. No `host` is every interface."""

    async def report_health(_: web.Request) -> web.Response:
        states = {name: "stalled" if p.stalled else "ok" for name, p in parts.items()}
        return web.json_response(states, status=503 if "stalled" in states.values() else 200)

    app = web.Application(client_max_size=_LARGEST_BODY)
    app.add_routes([web.get("/health", report_health), *routes])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(runner, host, port)
        yield
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str | None, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        number = error.errno or 0
        cause = os.strerror(number) if number > 0 else "no such address here"
        advice = "Check PORT and PINNACOLO_LISTEN."
        raise CannotListenError(f"Cannot listen on port {port}: {cause}. {advice}") from None
    log.info("Listening on port %d.", runner.addresses[0][1])
