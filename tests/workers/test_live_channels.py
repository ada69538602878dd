"""A move made through one worker reaches a live channel on another."""

import asyncio

import aiohttp
import pytest

from bot.web import live
from tests.app.players import AppPlayer
from tests.support import tables
from tests.support.command import read_until, running
from tests.support.ports import free_port
from tests.support.storage.postgres import control_server

pytestmark = [pytest.mark.postgres, pytest.mark.process]


class Patient(AppPlayer):
    """As the page does, it repeats a request that finds the database unavailable."""

    async def request(self, *arguments, **options):
        while (reply := await super().request(*arguments, **options)).status == 503:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        return reply


@pytest.fixture
async def players(club, tmp_path, monkeypatch, anna, bruno):
    """Anna's requests and all updates go to a worker process, and Bruno's to a worker here."""
    # So that a view which arrives was signalled, and not merely read again.
    monkeypatch.setattr(live, "QUIET_SECONDS", 600)
    port = free_port()
    await club.open_app(
        pinnacolo_webhook_url=f"http://127.0.0.1:{port}/hook", pinnacolo_webhook_secret="secret"
    )
    try:
        async with (
            running(tmp_path, "run", **club.environment | {"PORT": port}) as worker,
            aiohttp.ClientSession() as session,
        ):
            await read_until(worker, "Listening")
            await club.begin(anna, bruno)
            mover, watcher = Patient(club, session, anna), Patient(club, session, bruno)
            mover.base_url = f"http://127.0.0.1:{port}/table/"
            yield mover, watcher
    finally:
        await club.stop()


async def by_button(mover):
    person = mover.person
    await person.tap(tables.choose(person.table, mover.club.whim), person.table)


async def check_moves_arrive(mover, watcher, make_move):
    """Several, since the watcher's worker may take a tap from the inbox, or wake for a restart."""
    async with watcher.watch() as channel:
        for _ in range(3):
            while (view := await watcher.view())["my_turn"]:
                await watcher.move()
            await channel.until(lambda shown, view=view: shown["version"] == view["version"])
            await mover.club.settle()
            await make_move(mover)
            await channel.until(lambda shown, view=view: shown["version"] > view["version"])


async def test_a_move_reaches_the_other_workers_channel_before_and_after_a_restart(players):
    mover, watcher = players
    await check_moves_arrive(mover, watcher, by_button)
    await check_moves_arrive(mover, watcher, AppPlayer.move)
    try:
        await control_server("stop", "--mode", "immediate")
    finally:
        await control_server("start")
    # A read, so that the channel's own meets no connection from before the restart.
    await watcher.get("api/matches")
    await check_moves_arrive(mover, watcher, AppPlayer.move)
    # This takes her back to the chat.
    await mover.person.say("/games")
    await check_moves_arrive(mover, watcher, by_button)
