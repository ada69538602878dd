"""Ways of loading a bot, and what each run measures."""

import asyncio
from statistics import quantiles
from time import monotonic
from typing import NamedTuple


class Run(NamedTuple):
    """`waits` are the seconds from each tap to both tables."""

    seconds: float
    cpu: float
    waits: list[float]
    megabytes: float

    @property
    def rate(self):
        return len(self.waits) / self.seconds

    @property
    def cpu_ms(self):
        return 1000 * self.cpu / len(self.waits)

    def percentile_ms(self, which):
        return 1000 * quantiles(self.waits, n=100, method="inclusive")[which - 1]

    def __str__(self):
        return (
            f"{self.rate:.0f} a second, {self.cpu_ms:.1f} ms of CPU each, "
            f"p50 {self.percentile_ms(50):.0f} ms, p99 {self.percentile_ms(99):.0f} ms, "
            f"{self.megabytes:.0f} MB"
        )


async def seated(rig, kind, count):
    """So many pairs, a few moves into their matches, so that nothing is measured cold."""
    pairs = [kind(rig.telegram) for _ in range(count)]
    await asyncio.gather(*(pair.sit_down() for pair in pairs))
    await flat_out(rig, [pair.move for pair in pairs], 4)
    return pairs


async def flat_out(rig, actions, times):
    """Each action is repeated as soon as it has finished."""

    async def repeat(action, waits):
        for _ in range(times):
            began = monotonic()
            await action()
            waits.append(monotonic() - began)

    return await measured(rig, lambda waits: asyncio.gather(*(repeat(a, waits) for a in actions)))


async def in_turns(loads, turns):
    """Each load a little at a time, so that a busy machine slows them all alike."""
    rounds = [[await load() for load in loads] for _ in range(turns)]
    return [joined(runs) for runs in zip(*rounds, strict=True)]


def joined(runs):
    return Run(
        sum(run.seconds for run in runs),
        sum(run.cpu for run in runs),
        [wait for run in runs for wait in run.waits],
        runs[-1].megabytes,
    )


async def offered(rig, pairs, rate, seconds):
    """Moves fall due on a fixed timetable. One that finds no pair free waits, and that counts."""
    free = asyncio.Queue()
    for pair in pairs:
        free.put_nowait(pair)

    async def move(due, waits):
        pair = await free.get()
        await pair.move()
        waits.append(monotonic() - due)
        free.put_nowait(pair)

    async def timetable(waits):
        start = monotonic()
        async with asyncio.TaskGroup() as moves:
            for number in range(int(rate * seconds)):
                due = start + number / rate
                await asyncio.sleep(due - monotonic())
                moves.create_task(move(due, waits))

    return await measured(rig, timetable)


async def measured(rig, work):
    """`work` is given a list, for its waits."""
    waits, cpu, began = [], rig.cpu, monotonic()
    await work(waits)
    return Run(monotonic() - began, rig.cpu - cpu, waits, rig.megabytes)
