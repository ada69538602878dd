"""Speed and memory of the real bot: `uv run python -m tests.benchmarks.speed [ROW...]`."""

import asyncio
import gc
import sys
from argparse import ArgumentParser
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.speed import baseline
from tests.benchmarks.speed.archive import FINISHED_FOR_EACH_OPEN, write_archive
from tests.benchmarks.speed.load import flat_out, in_turns, joined, offered, seated
from tests.benchmarks.speed.pairs import Players, Tappers
from tests.benchmarks.speed.rig import rigged
from tests.support.command import COMMAND
from tests.support.loop import run

LIVE_MATCHES = 25
DELAY = 0.08
STARTS = 6
# The barest message, and one with as many buttons as a table.
BASELINE_BUTTONS = (1, 14)


async def _live_matches(rig, kind):
    """A load of five moves in each."""
    pairs = await seated(rig, kind, LIVE_MATCHES)
    return partial(flat_out, rig, [pair.move for pair in pairs], 5)


async def cpu(folder):
    """25 live matches, flat out"""
    async with AsyncExitStack() as stack:
        loads = [await _live_matches(await stack.enter_async_context(rigged(folder)), Players)]
        for buttons in BASELINE_BUTTONS:
            command = sys.executable, baseline.__file__, str(buttons)
            rig = await stack.enter_async_context(rigged(folder, command))
            loads.append(await _live_matches(rig, Tappers))
        ours, *baselines = await in_turns(loads, 12)
    print(f"Pinnacolo: {ours}")
    for buttons, theirs in zip(BASELINE_BUTTONS, baselines, strict=True):
        share = ours.cpu_ms / theirs.cpu_ms
        print(f"Baseline, {buttons}-button messages: {theirs}. Ours takes {share:.0%} of that CPU")


async def against(folder, other):
    """25 live matches, flat out, against another build"""
    # Two processes of one build differ by a few per cent, so each is started several times.
    commands = [(COMMAND, "run"), (other, "run")]
    starts = []
    for start in range(STARTS):
        step = -1 if start % 2 else 1
        async with AsyncExitStack() as stack:
            loads = []
            for number, command in enumerate(commands[::step]):
                rig = await stack.enter_async_context(rigged(folder / f"{start}-{number}", command))
                loads.append(await _live_matches(rig, Players))
            starts.append((await in_turns(loads, 12))[::step])
    ours, theirs = map(joined, zip(*starts, strict=True))
    shares = [one.cpu / two.cpu for one, two in starts]
    print(
        f"This build: {ours}\nThe other: {theirs}\nOurs takes {ours.cpu / theirs.cpu:.1%} of that "
        f"CPU; {min(shares):.1%} to {max(shares):.1%} over {STARTS} starts"
    )


async def load(folder):
    """250 matches, 80 ms API delay"""
    async with rigged(folder) as rig:
        pairs = await seated(rig, Players, 250)
        rig.telegram.delay = DELAY
        print(f"100 a second offered for 60 s: {await offered(rig, pairs, 100, 60)}")
        tries = [await flat_out(rig, [pair.move for pair in pairs], 5) for _ in range(3)]
        most = max(tries, key=lambda each: each.rate)
        print(f"Capacity, the best of three: {most}")
        print(f"Twice that offered for 10 s: {await offered(rig, pairs, 2 * most.rate, 10)}")


def _action(pair, name):
    return partial(pair.say, pair.phones[0], name) if name.startswith("/") else pair.move


async def scale(folder):
    """A large database against a tenth of it"""
    small, large = 1000, 10_000
    for size in (small, large):
        await asyncio.to_thread(run, write_archive(folder / str(size), size), real_time=True)
    async with rigged(folder / str(small)) as one, rigged(folder / str(large)) as other:
        rigs = {rig: await seated(rig, Players, LIVE_MATCHES) for rig in (one, other)}
        for name in ("a tap", "/games", "/stats"):
            loads = [
                partial(flat_out, rig, [_action(pair, name) for pair in pairs], 5)
                for rig, pairs in rigs.items()
            ]
            less, more = await in_turns(loads, 8)
            print(f"CPU for {name}: {more.cpu_ms:.1f} ms, {more.cpu / less.cpu:.2f} times as much")
        print(
            f"With {large} open and {large * FINISHED_FOR_EACH_OPEN} finished matches: "
            f"{other.megabytes:.0f} MB, first reply {other.ready_in:.1f} s after launch"
        )


async def idle(folder):
    """25 open matches, and nobody there for 30 s"""
    async with rigged(folder) as rig:
        await seated(rig, Players, LIVE_MATCHES)
        await asyncio.sleep(1)
        before = rig.cpu
        await asyncio.sleep(30)
        print(f"{(rig.cpu - before) / 30:.2%} of a core")


ROWS = {row.__name__: row for row in (cpu, load, scale, idle)}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument(
        "--against", type=Path, metavar="PROGRAM", help="another build's `pinnacolo` command"
    )
    options = parser.parse_args()
    if set(options.rows) - ROWS.keys():
        parser.error(f"the rows are: {', '.join(ROWS)}")
    chosen = [(ROWS[name], ()) for name in options.rows]
    if options.against:
        chosen.append((against, (options.against.absolute(),)))
    # The fake Telegram's own pauses would be taken for the bot's.
    gc.disable()
    for row, arguments in chosen or [(row, ()) for row in ROWS.values()]:
        print(f"\n{row.__name__}: {row.__doc__}", flush=True)
        with TemporaryDirectory() as scratch:
            asyncio.run(row(Path(scratch), *arguments))
        gc.collect()
