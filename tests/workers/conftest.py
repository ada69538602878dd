"""Two webhook workers as real processes on one PostgreSQL database, behind a balancer."""

from contextlib import AsyncExitStack

import pytest

from bot.playground import Telegram, serve
from tests.support.balancer import balancer
from tests.support.club import Clock, Club
from tests.support.command import read_until, running
from tests.support.ports import free_port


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
        webhook = await stack.enter_async_context(balancer(ports))
        settings = club.environment | webhook | getattr(request, "param", {})
        workers = [
            await stack.enter_async_context(running(tmp_path, "run", PORT=port, **settings))
            for port in ports
        ]
        for worker in workers:
            await read_until(worker, "Listening")
        await club.until(lambda: len(club.calls("setWebhook")) == 2)
        yield workers
