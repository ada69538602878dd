"""How the bot is hosted: polling on SQLite, or as two webhook workers on PostgreSQL."""

import asyncio
import socket
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress

import aiohttp

from tests.chaos.clock import SteppedClock
from tests.chaos.databases import PostgresReader, SqliteReader
from tests.chaos.process import BotProcess
from tests.chaos.scenes import Scenes
from tests.support.storage.postgres import new_database
from tests.support.web.balancer import balancer


class Hosting:
    """A worker for each port. They share a clock and a log. `session` reaches their app."""

    def __init__(self, plan, folder, database, settings, ports, session):
        self.database, self.session = database, session
        self._ports, self._chance = ports, plan.chance("balancer")
        self.log = folder / "bot.log"
        self.clock = SteppedClock()
        self.scenes = Scenes(folder / "scenes")
        settings = settings | {"PINNACOLO_APP_URL": self.any_app_url()}
        self.workers = [
            BotProcess(self.log, settings | own, self.clock, self.scenes, plan)
            for own in ({"PORT": str(port)} for port in ports)
        ]

    def any_app_url(self):
        return f"http://127.0.0.1:{self._chance.choice(self._ports)}/"

    def kill(self):
        for worker in self.workers:
            worker.kill()

    async def until(self, condition):
        """The run's own time limit bounds this. Raises BotEndedError."""
        while not condition():
            for worker in self.workers:
                worker.check_alive()
            await asyncio.sleep(0.05)


@asynccontextmanager
async def hosted(plan, folder, telegram, url):
    """Yields the `Hosting`, with its workers started."""
    settings = plan.settings | {
        "TELEGRAM_BOT_TOKEN": telegram.token,
        "TELEGRAM_API_URL": url,
        "PINNACOLO_LISTEN": "127.0.0.1",
        "XDG_DATA_HOME": str(folder),
        "no_proxy": "127.0.0.1",
    }
    async with AsyncExitStack() as stack:
        ports = [_reserve_port(stack) for _ in range(2 if plan.postgres else 1)]
        if plan.postgres:
            reader = PostgresReader(stack.enter_context(new_database()))
            database = stack.enter_context(closing(reader))
            settings |= await stack.enter_async_context(balancer(ports))
            stack.callback(asyncio.create_task(_post_repeats(telegram.updates, settings)).cancel)
        else:
            database = SqliteReader(folder / "pinnacolo.db")
        settings["DATABASE_URL"] = database.url
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        await stack.enter_async_context(session)
        hosting = Hosting(plan, folder, database, settings, ports, session)
        stack.callback(hosting.kill)
        for worker in hosting.workers:
            worker.start()
        yield hosting


def _reserve_port(stack):
    """Bound but not listening: a worker can use it, and nobody takes it while that one is dead."""
    holder = stack.enter_context(socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder.getsockname()[1]


async def _post_repeats(updates, settings):
    url = settings["PINNACOLO_WEBHOOK_URL"]
    headers = {"X-Telegram-Bot-Api-Secret-Token": settings["PINNACOLO_WEBHOOK_SECRET"]}

    async def post(update):
        with suppress(aiohttp.ClientError):
            async with session.post(url, json=update) as answer:
                if answer.ok:
                    updates.count_repeat(update)

    async with aiohttp.ClientSession(headers=headers) as session, asyncio.TaskGroup() as posts:
        while True:
            for update in updates.repeats_due():
                posts.create_task(post(update))
            await asyncio.sleep(0.02)
