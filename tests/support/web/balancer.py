"""What stands between Telegram and several webhook workers."""

import itertools
from contextlib import asynccontextmanager, suppress

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer


@asynccontextmanager
async def balancer(ports):
    """Yields the settings for workers behind it.

    Each update goes to the next worker. Telegram retries one that meets a dead worker.
    """
    turns = itertools.cycle(ports)

    async def forward(request):
        with suppress(aiohttp.ClientError, ConnectionError):
            url, body = f"http://127.0.0.1:{next(turns)}{request.path}", await request.read()
            async with session.post(url, data=body, headers=request.headers) as answer:
                return web.Response(status=answer.status)
        return web.Response(status=502)

    app = web.Application()
    app.router.add_post("/hook", forward)
    async with aiohttp.ClientSession() as session, TestServer(app) as front:
        yield {
            "PINNACOLO_WEBHOOK_URL": f"http://127.0.0.1:{front.port}/hook",
            "PINNACOLO_WEBHOOK_SECRET": "secret",
            "PINNACOLO_LISTEN": "127.0.0.1",
        }
