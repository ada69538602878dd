"""Two webhook workers as real processes on one PostgreSQL database, behind a balancer."""

import itertools
from contextlib import AsyncExitStack, suppress

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.playground import Telegram, serve
from tests.support.club import Clock, Club
from tests.support.command import read_until, running
from tests.support.ports import free_port


def balancer(ports, session):
    """Each update goes to the next worker. Telegram retries one that meets a dead worker."""
    turns = itertools.cycle(ports)

    async def forward(request):
        url, body = f"http://127.0.0.1:{next(turns)}{request.path}", await request.read()
        with suppress(aiohttp.ClientError):
            async with session.post(url, data=body, headers=request.headers) as answer:
                return web.Response(status=answer.status)
        return web.Response(status=502)

    app = web.Application()
    app.router.add_post("/hook", forward)
    return TestServer(app)


@pytest.fixture
async def club(tmp_path, postgres):
    telegram = Telegram()
    async with serve(telegram) as url:
        yield Club(telegram, url, None, Clock(), postgres)


@pytest.fixture
async def workers(club, tmp_path, request):
    """Its parameter, if any, is more settings."""
    ports = free_port(), free_port()
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())
        front = await stack.enter_async_context(balancer(ports, session))
        settings = club.environment | {
            "PINNACOLO_WEBHOOK_URL": f"http://127.0.0.1:{front.port}/hook",
            "PINNACOLO_WEBHOOK_SECRET": "secret",
            "PINNACOLO_LISTEN": "127.0.0.1",
            **getattr(request, "param", {}),
        }
        workers = [
            await stack.enter_async_context(running(tmp_path, "run", PORT=port, **settings))
            for port in ports
        ]
        for worker in workers:
            await read_until(worker, "Listening")
        await club.until(lambda: len(club.calls("setWebhook")) == 2)
        yield workers
