"""What a long history costs a group: at a start, in `/standings`, in taps and at a match's end."""

import asyncio
import re
from contextlib import AsyncExitStack
from functools import partial
from itertools import cycle
from statistics import median
from time import monotonic

from tests.benchmarks.speed.archive import write_circle
from tests.benchmarks.speed.load import flat_out, in_turns, measured
from tests.benchmarks.speed.pairs import Members
from tests.benchmarks.speed.rig import rigged

SIZES = (10_000, 100_000)
PAIRS = 12
ENDINGS = 60
# A command, how many people keep sending it, and their pause after each answer.
BACKGROUNDS = {
    "nobody asking": ("", 0, 0),
    "/standings once a second": ("/standings", 1, 1),
    "/standings flat out": ("/standings", 3, 0),
    "/help flat out": ("/help", 3, 0),
}


async def standings(folder):
    """A group with 100,000 finished matches, against a tenth of them"""
    for size in SIZES:
        await write_circle(folder / str(size), 2 * PAIRS, size)
    async with AsyncExitStack() as stack:
        groups = {}
        for size in SIZES:
            home = folder / str(size)
            async with rigged(home) as first:
                _print_start(f"First start with {size}", first)
            rig = await stack.enter_async_context(rigged(home))
            _print_start("The next", rig)
            groups[rig] = await _gathered(rig)
            await _check(groups[rig][0], size)
        await _asking(groups)
        await _ending(groups)
        for size, pairs in zip(SIZES, groups.values(), strict=True):
            await _check(pairs[0], size + ENDINGS)
        *_, largest = groups
        await _tapping(largest, *groups[largest])


def _print_start(which, rig):
    print(
        f"{which}: first reply after {rig.ready_in:.1f} s, {rig.cpu:.1f} s of CPU, "
        f"{rig.peak_megabytes:.0f} MB at the peak",
        flush=True,
    )


def _print_both(what, less, more):
    waits = less.percentile_ms(50), more.percentile_ms(50)
    print(
        f"{what}: CPU {less.cpu_ms:.1f} and {more.cpu_ms:.1f} ms, "
        f"{more.cpu_ms / less.cpu_ms:.2f} times as much; "
        f"p50 {waits[0]:.1f} and {waits[1]:.1f} ms, {waits[1] / waits[0]:.2f} times as long",
        flush=True,
    )


async def _gathered(rig):
    """The archive's people, as the stand-in gives the same ids again."""
    pairs = [Members(rig.telegram) for _ in range(PAIRS)]
    rig.telegram.add_group("Famiglia", [phone for pair in pairs for phone in pair.phones])
    for pair in pairs:
        for phone in pair.phones:
            await pair.say(phone, "/help")
    return pairs


async def _check(pair, matches):
    table = await pair.ask("/standings")
    played = re.findall(r"won [\d,]+ of ([\d,]+)", table.text)
    assert len(played) == 2 * PAIRS, table.text
    assert sum(int(each.replace(",", "")) for each in played) == 2 * matches, table.text


def _asker(pairs, command):
    """They take turns, since one alone would be turned away as a flood."""
    turns = cycle(pairs)
    return lambda: next(turns).ask(command)


async def _asking(groups):
    loads = [
        partial(flat_out, rig, [_asker(pairs, "/standings")], 25) for rig, pairs in groups.items()
    ]
    _print_both("/standings", *await in_turns(loads, 30))


async def _ending(groups):
    answers = {rig: [] for rig in groups}

    async def end(rig, pair):
        await pair.sit_down()
        resign = await pair.about_to_resign()

        async def work(waits):
            began = monotonic()
            await resign()
            answers[rig].append(monotonic() - began)
            await pair.see_the_result()
            waits.append(monotonic() - began)

        return await measured(rig, work)

    loads = [partial(end, rig, pairs[0]) for rig, pairs in groups.items()]
    _print_both("A match's end, until both have the result", *await in_turns(loads, ENDINGS))
    less, more = (1000 * median(waits) for waits in answers.values())
    print(f"Until it is rated and the tap answered: p50 {less:.1f} and {more:.1f} ms")


async def _tapping(rig, playing, *others):
    await playing.sit_down()
    loads = [
        partial(
            _amid, rig, playing, [_asker(others[n::people], command) for n in range(people)], pause
        )
        for command, people, pause in BACKGROUNDS.values()
    ]
    runs = await in_turns(loads, 25)
    for name, run in zip(BACKGROUNDS, runs, strict=True):
        waits = (
            f"p{which} {run.percentile_ms(which):.0f} ms, "
            f"{run.percentile_ms(which) / runs[0].percentile_ms(which):.2f} times as long"
            for which in (50, 95)
        )
        print(f"A tap with {SIZES[-1]}, {name}: {'; '.join(waits)}", flush=True)


async def _amid(rig, playing, askers, pause):
    """A second of moves, one after another."""
    until = monotonic() + 1

    async def play(waits):
        while (began := monotonic()) < until:
            await playing.move()
            waits.append(monotonic() - began)

    async def keep_asking(ask):
        while monotonic() < until:
            await ask()
            await asyncio.sleep(pause)

    return await measured(rig, lambda waits: asyncio.gather(play(waits), *map(keep_asking, askers)))
