"""The bot with its app on one core, and this process on another."""

import os
from contextlib import asynccontextmanager
from dataclasses import dataclass

import aiohttp

from tests.benchmarks.speed.rig import Rig, rigged
from tests.support.command import COMMAND
from tests.support.ports import free_port

_CORES = sorted(os.sched_getaffinity(0))


@dataclass
class App:
    """`repeats` counts the requests that were answered with 503, and sent again."""

    rig: Rig
    url: str
    session: aiohttp.ClientSession
    repeats: int = 0


@asynccontextmanager
async def hosted(folder, telegram=None, program=COMMAND, public_url=None):
    """`public_url` is where people open it, if something stands in front."""
    os.sched_setaffinity(0, _CORES[-1:])
    command = "taskset", "--cpu-list", str(_CORES[0]), program, "run"
    port = free_port()
    url = f"http://127.0.0.1:{port}/"
    public_url = public_url or url
    settings = {"pinnacolo_app_url": public_url, "pinnacolo_listen": "127.0.0.1", "port": port}
    async with (
        rigged(folder, command, telegram, **settings) as rig,
        # Requests share a pool of connections, as they do behind a proxy.
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
    ):
        yield App(rig, url, session)
