"""Floods beside an ordinary player: `python -m tests.benchmarks.floods [ROW ...]`. Needs Linux."""

import argparse
import asyncio
import json
import sqlite3
import sys
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic

import aiohttp

from tests.benchmarks.floods.history import compare_histories
from tests.benchmarks.floods.sending import SIGNED, UNSIGNED
from tests.benchmarks.speed.pairs import Players
from tests.benchmarks.speed.rig import rigged
from tests.support import tables
from tests.support.command import COMMAND
from tests.support.ports import free_port
from tests.support.web.app_client import AppClient

_CAPS = ("prlimit", "--data=500000000", "--nofile=1024")
_PAUSE_SECONDS = 0.15
_AGAINST_THE_COMPUTER = ("masters", "resigning")


class AgainstTheExpert:
    """In the app. A wait runs from their move until the computer has answered it."""

    def __init__(self, client, stack):
        self._client, self._stack, self._view = client, stack, None

    async def move(self):
        if self._view is None or self._view["over"]:
            await self._stack.aclose()
            begun = (await self._client.post("api/matches", level="expert")).body
            self._channel = await self._stack.enter_async_context(self._client.live(begun["id"]))
            self._view = await self._channel.until(lambda view: view["my_turn"])
        view = self._view
        move = {"version": view["version"], "move": view["legal"][0]}
        await self._client.post(f"api/matches/{view['id']}/moves", **move)
        self._view = await self._channel.until(
            lambda new: new["version"] > view["version"] and (new["my_turn"] or new["over"])
        )


async def waits_of(player, seconds):
    waits, end = [], monotonic() + seconds
    while (began := monotonic()) < end:
        await player.move()
        waits.append(monotonic() - began)
        await asyncio.sleep(_PAUSE_SECONDS)
    return waits


async def prepare(name, telegram):
    """The flood's accounts, and any match that they start from."""
    if name in UNSIGNED:
        return [], None
    pairs = [Players(telegram) for _ in range(SIGNED[name][0] // 2)]
    phones = [phone for pair in pairs for phone in pair.phones]
    for phone in phones:
        await pairs[0].say(phone, "/help")
    [pair, *_], (host, guest), match_id = pairs, phones[:2], None
    if name == "rematches":
        group = telegram.add_group("Circolo", phones)
        host.send(f"/challenge@{telegram.username}", to=group)
        await telegram.seen_by(group, lambda: group.messages[-1].from_bot)
        card = await pair.say(guest, f"/start {tables.code_in(group.messages[-1])}")
        await guest.tap(card, card.buttons[0].data)
        await telegram.seen_by(host, lambda: tables.is_table(host.messages[-1]))
        match_id = pair.match_id
    elif name == "practices":
        await pair.sit_down(one_deal=True)
        match_id = pair.match_id
        while pair.match_id == match_id:
            await pair.move()
    return [phone.init_data() for phone in phones], match_id


@asynccontextmanager
async def flooding(**arguments):
    command = "nice", "-n19", "prlimit", "--nofile=10000", sys.executable, "-m"
    process = await asyncio.create_subprocess_exec(
        *command, "tests.benchmarks.floods.sending", json.dumps(arguments)
    )
    try:
        await asyncio.sleep(1.5)
        yield
        assert process.returncode is None, "the flood ended by itself"
    finally:
        process.kill()
        await process.wait()


async def run(name, folder, seconds, command):
    port = free_port()
    url = f"http://127.0.0.1:{port}/"
    settings = {"pinnacolo_app_url": url, "pinnacolo_listen": "127.0.0.1", "port": port}
    async with (
        asyncio.timeout(4 * seconds + 60),
        rigged(folder, (*_CAPS, command, "run"), **settings) as rig,
        aiohttp.ClientSession() as session,
        AsyncExitStack() as stack,
    ):
        player = pair = Players(rig.telegram)
        await pair.sit_down()
        if name in _AGAINST_THE_COMPUTER:
            player = AgainstTheExpert(AppClient(session, url, pair.phones[0].init_data()), stack)
        accounts, match_id = await prepare(name, rig.telegram)
        await waits_of(player, 2)
        quiet, memory = await waits_of(player, seconds), rig.megabytes
        async with flooding(name=name, port=port, accounts=accounts, match_id=match_id):
            cpu, flooded = rig.cpu, await waits_of(player, seconds)
            share = (rig.cpu - cpu) / seconds
        grown = rig.peak_megabytes - memory
    with closing(sqlite3.connect(folder / "pinnacolo.db")) as database:
        [(matches, thoughts)] = database.execute(
            "SELECT count(DISTINCT match_id), count(thinking) FILTER (WHERE finished) FROM seats"
        )
    usual, slow = median(flooded) / median(quiet), _p90(flooded) / _p90(quiet)
    print(
        f"{name:10} median {1000 * median(quiet):.0f} ms, ×{usual:.1f}; "
        f"p90 {1000 * _p90(quiet):.0f} ms, ×{slow:.1f}; {share:.0%} of a core; +{grown:.0f} MB; "
        f"{matches} matches kept, {thoughts} thoughts left over",
        flush=True,
    )


def _p90(waits):
    return quantiles(waits, n=10)[-1] if waits[1:] else waits[0]


def main():
    rows = [*UNSIGNED, *SIGNED, "history"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=", ".join(rows))
    parser.add_argument("--seconds", type=float, default=20, help="quiet, and again in the flood")
    parser.add_argument("--command", default=COMMAND, help="another build's `pinnacolo`")
    options = parser.parse_args()
    for name in options.rows or rows:
        with TemporaryDirectory() as folder:
            if name == "history":
                compare_histories(Path(folder))
            else:
                asyncio.run(run(name, Path(folder), options.seconds, options.command))


main()
