"""The app under load: `uv run python -m tests.benchmarks.app [ROW...]`."""

import asyncio
import gc
import resource
import sys
from argparse import ArgumentParser
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.app.crowd import play_crowd
from tests.benchmarks.app.hosting import hosted
from tests.benchmarks.app.idle import sit_idle
from tests.benchmarks.app.opening import time_launches
from tests.benchmarks.app.pages import AppPair
from tests.benchmarks.speed.load import flat_out, in_turns, offered, seated
from tests.benchmarks.speed.pairs import Players
from tests.support.command import COMMAND

FEW_MATCHES = 25
STEADY_RATE = 40
LIVE_RATE = 200
COMPARED_MATCHES = 100
STARTS = 4


async def live(folder, options):
    """Live matches, with a move every five seconds each"""
    if await play_crowd(folder, options.matches, options.seconds):
        sys.exit(1)


async def _in_the_app(app, players):
    pair = AppPair(app, players.phones)
    await pair.open(players.match_id)
    return pair


def _loads(sides, rate, seconds, moves):
    return {
        f"{rate} a second": [partial(offered, *side, rate, seconds) for side in sides],
        "Flat out": [partial(flat_out, rig, [p.move for p in ps], moves) for rig, ps in sides],
    }


async def cpu(folder, options):
    """A move in the app against one on text tables, in turns"""
    count, turns = min(FEW_MATCHES, options.matches), min(12, max(1, options.seconds // 5))
    async with hosted(folder / "app") as app, hosted(folder / "text") as text:
        in_app = [await _in_the_app(app, p) for p in await seated(app.rig, Players, count)]
        sides = (app.rig, in_app), (text.rig, await seated(text.rig, Players, count))
        for name, both in _loads(sides, STEADY_RATE, seconds=2, moves=5).items():
            await in_turns(both, 1)  # So that nothing is measured cold.
            ours, theirs = await in_turns(both, turns)
            share = ours.cpu_ms / theirs.cpu_ms
            print(f"{name}: the app takes {share:.0%}\n  App: {ours}\n  Text: {theirs}", flush=True)


async def against(folder, options):
    """A move in the app, against another build"""
    programs, shares = [COMMAND, options.against.absolute()], {}
    # Two processes of one build differ by a few per cent, so each is started several times.
    for start in range(STARTS):
        step = -1 if start % 2 else 1
        async with AsyncExitStack() as stack:
            sides = []
            for number, program in enumerate(programs[::step]):
                served = hosted(folder / f"{start}-{number}", program=program)
                app = await stack.enter_async_context(served)
                seats = await seated(app.rig, Players, COMPARED_MATCHES)
                sides.append((app.rig, [await _in_the_app(app, players) for players in seats]))
            for name, loads in _loads(sides, LIVE_RATE, seconds=1, moves=2).items():
                await in_turns(loads, 1)  # So that nothing is measured cold.
                shares.setdefault(name, []).append((await in_turns(loads, 8))[::step])
    for name, starts in shares.items():
        ours, theirs = (median(each.cpu_ms for each in side) for side in zip(*starts, strict=True))
        each = sorted(one.cpu_ms / two.cpu_ms for one, two in starts)
        print(
            f"{name}: {ours:.2f} ms against {theirs:.2f}. Ours takes {median(each):.0%} "
            f"of that CPU; {each[0]:.0%} to {each[-1]:.0%} over {STARTS} starts"
        )


async def calls(folder, options):
    """Bot API calls over whole one-deal matches, from /challenge to the result in both chats"""

    async def whole_match(app):
        players = Players(app.rig.telegram)
        await players.sit_down(one_deal=True)
        pair = await _in_the_app(app, players)
        while not pair.over:
            await pair.move()
        await pair.close()
        await players.see_the_result()
        return len(pair.answered.popitem()[1])

    count = min(FEW_MATCHES, options.matches)
    async with hosted(folder) as app:
        await asyncio.sleep(1)  # The bot sets its menus as it starts.
        before = app.rig.telegram.calls_made.copy()
        moves = sum(await asyncio.gather(*(whole_match(app) for _ in range(count))))
        await asyncio.sleep(3)  # Any call that follows the result counts too.
        made = app.rig.telegram.calls_made - before
    print(f"{made.total() / moves:.3f} calls a move, over {moves} moves. In each match:")
    print(*(f"{times / count:6.1f} {method}" for method, times in made.most_common()), sep="\n")


async def opening(folder, options):
    """Round trips until the hand shows, in Chromium over HTTP/1.1"""
    await time_launches(folder)


async def idle(folder, options):
    """People who sit on Home and do nothing"""
    await sit_idle(folder, options.people, options.seconds)


ROWS = {row.__name__: row for row in (live, cpu, calls, opening, idle)}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--matches", type=int, default=1000, help="of the `live` row")
    parser.add_argument("--people", type=int, default=1000, help="of the `idle` row")
    parser.add_argument("--seconds", type=int, default=60, help="for which a load is measured")
    parser.add_argument(
        "--against", type=Path, metavar="PROGRAM", help="another build's `pinnacolo` command"
    )
    options = parser.parse_args()
    if set(options.rows) - ROWS.keys():
        parser.error(f"the rows are: {', '.join(ROWS)}")
    # Each live channel is an open file, here and in the bot.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # The driver's own pauses would be taken for the bot's.
    gc.disable()
    chosen = [ROWS[name] for name in options.rows] + [against] * bool(options.against)
    for row in chosen or ROWS.values():
        print(f"\n{row.__name__}: {row.__doc__}", flush=True)
        with TemporaryDirectory() as scratch:
            asyncio.run(row(Path(scratch), options))
        gc.collect()
