"""The one HTTP server, and its health check."""

import asyncio
import logging
import os
import socket
import sys
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.web.door import STRANGERS, Door
from bot.workers.loop import Loop

LARGEST_BODY = 2**20
_OPEN_FILES = 20_000
_FILES_FOR_THE_REST = 256
_LIMITS: dict[str, Any] = {
    # Neither Telegram nor the page compresses what it sends.
    "auto_decompress": False,
    "max_line_size": 4096,
    "max_headers": 64,
    "keepalive_timeout": 75,
    "lingering_time": 1,
}

log = logging.getLogger(__name__)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Anybody can send what is not HTTP, and must not fill the log by it."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


logging.getLogger("aiohttp.server").addFilter(_is_our_fault)


class CannotListenError(Exception):
    """Says why, and what to change."""


@asynccontextmanager
async def serving(
    host: str, port: int, routes: Iterable[web.RouteDef], parts: Mapping[str, Loop]
) -> AsyncIterator[None]:
    """Serve these routes, and report on these parts."""

    async def report_health(_: web.Request) -> web.Response:
        states = {name: "stalled" if p.stalled else "ok" for name, p in parts.items()}
        return web.json_response(states, status=503 if "stalled" in states.values() else 200)

    door = Door(room=max(_open_files() - STRANGERS - _FILES_FOR_THE_REST, 100))
    app = web.Application(client_max_size=LARGEST_BODY, middlewares=[door.middleware])
    app.add_routes([web.get("/health", report_health), *routes])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, **_LIMITS)
    await runner.setup()
    assert runner.server is not None
    accepting = []
    with ExitStack() as listeners:
        try:
            for listener in _listen(listeners, host, port):
                accepting.append(asyncio.create_task(door.accept(listener, runner.server)))
            yield
        finally:
            await _stop(accepting)
            await runner.cleanup()
            await _stop(list(door.handlers))


async def _stop(tasks: Sequence[asyncio.Task[object]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _listen(stack: ExitStack, host: str, port: int) -> list[socket.socket]:
    """`::` is every interface, with IPv4 too."""
    try:
        addresses = {
            found[4]: found[0] for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        }
        listeners = [
            stack.enter_context(
                socket.create_server(
                    address, family=family, backlog=1024, dualstack_ipv6=host == "::"
                )
            )
            for address, family in addresses.items()
        ]
    except (OSError, ValueError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "no such address here"
        advice = "Check PORT and PINNACOLO_LISTEN."
        raise CannotListenError(f"Cannot listen on port {port}: {cause}. {advice}") from None
    for listener in listeners:
        listener.setblocking(False)
    log.info("Listening on port %d of %s.", listeners[0].getsockname()[1], host)
    return listeners


def _open_files() -> int:
    """Raises the limit first: each player in the app holds one, and it is usually 1,024."""
    if sys.platform == "win32":
        return _OPEN_FILES
    import resource

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, most = (
        _OPEN_FILES if n == resource.RLIM_INFINITY else min(n, _OPEN_FILES) for n in limits
    )
    with suppress(ValueError, OSError):
        if soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, limits[1]))
            return most
    return soft
