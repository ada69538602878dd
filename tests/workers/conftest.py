"""Two webhook workers as real processes on one PostgreSQL database, behind a balancer."""

from contextlib import AsyncExitStack

import pytest

from tests.support.club import remote_club
from tests.support.command import read_until, running
from tests.support.loop import until
from tests.support.ports import free_port
from tests.support.web.balancer import balancer


@pytest.fixture
async def club(postgres):
    async with remote_club(postgres=postgres) as club:
        yield club


@pytest.fixture
async def workers(club, tmp_path):
    ports = free_port(), free_port()
    async with AsyncExitStack() as stack:
        webhook = await stack.enter_async_context(balancer(ports))
        settings = club.environment | webhook
        workers = [
            await stack.enter_async_context(running(tmp_path, "run", PORT=port, **settings))
            for port in ports
        ]
        for worker in workers:
            await read_until(worker, "Listening")
        await until(lambda: len(club.calls("setWebhook")) == 2)
        yield workers
