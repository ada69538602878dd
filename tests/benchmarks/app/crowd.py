"""Many live matches, each with a move falling due every five seconds."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random
from statistics import mean
from time import monotonic, process_time

from tests.benchmarks.app.hosting import hosted
from tests.benchmarks.app.pages import AppPair
from tests.benchmarks.app.seed import seed
from tests.benchmarks.speed.load import measured
from tests.benchmarks.speed.pairs import Pair
from tests.benchmarks.speed.rig import WatchedTelegram

SECONDS_A_MOVE = 5
_OPENING_AT_ONCE = 20
_WARM_UP_SECONDS = 10


async def play_crowd(folder, count, seconds):
    """Prints what it measures. Returns how many matches were not saved as they were answered."""
    telegram, path = WatchedTelegram(), folder / "pinnacolo.db"
    phones = [Pair(telegram).phones for _ in range(count)]
    seeded = await seed(path, phones)
    made = {id_: sum(len(deal.moves) for deal in match.deals) for id_, match in seeded.items()}
    deals = mean(len(match.deals) for match in seeded.values())
    print(f"{count} matches, on average {mean(made.values()):.0f} moves in, at deal {deals:.1f}")

    async with hosted(folder, telegram) as app:
        pairs, began = [AppPair(app, two) for two in phones], monotonic()
        await _open_all(zip(pairs, seeded, strict=True))
        print(f"{2 * count} live channels opened in {monotonic() - began:.1f} s", flush=True)
        # Opening them flat out has left every channel idle, and due to be read again at once.
        await _timetable(pairs, _WARM_UP_SECONDS, warm_up := [])
        calls, own_cpu = telegram.calls_made.total(), process_time()
        run = await measured(app.rig, lambda waits: _timetable(pairs, seconds, waits))
        calls, own_cpu = telegram.calls_made.total() - calls, process_time() - own_cpu
        print(
            f"{count / SECONDS_A_MOVE:.0f} moves a second offered for {seconds} s: {run}\n"
            f"Longest wait {1000 * max(run.waits):.0f} ms, peak {app.rig.peak_megabytes:.0f} MB, "
            f"{calls} Bot API calls, {app.repeats} requests repeated\n"
            f"Share of a core: the bot {run.cpu / run.seconds:.0%}, "
            f"the driver {own_cpu / run.seconds:.0%}"
        )
        # So that only what was saved before its answer counts.
        app.rig.kill()

    answered = {id_: moves for pair in pairs for id_, moves in pair.answered.items()}
    with closing(sqlite3.connect(path)) as database:
        wrong = sum(_saved(database, id_, made.get(id_, 0)) != answered[id_] for id_ in answered)
    print(
        f"{len(warm_up) + len(run.waits)} moves answered, and {len(answered) - count} rematches. "
        f"After a kill, {wrong} matches have a move lost or doubled"
    )
    return wrong


async def _open_all(waiting):
    async def one_after_another():
        for pair, match_id in waiting:
            await pair.open(match_id)

    await asyncio.gather(*(one_after_another() for _ in range(_OPENING_AT_ONCE)))


async def _timetable(pairs, seconds, waits):
    """A wait counts from when its move fell due, even if the last move was still under way."""

    async def play(pair, due):
        while due < start + seconds:
            await asyncio.sleep(due - monotonic())
            await pair.move()
            waits.append(monotonic() - due)
            if pair.over:
                await pair.rematch()
            due += SECONDS_A_MOVE

    # At random, so that moves bunch as those of strangers do.
    start, chance = monotonic(), Random(2)
    async with asyncio.TaskGroup() as matches:
        for pair in pairs:
            matches.create_task(play(pair, start + chance.uniform(0, SECONDS_A_MOVE)))


def _saved(database, match_id, since):
    """The bot makes the draws by itself."""
    query = "SELECT move FROM moves WHERE match_id = ? AND number >= ? ORDER BY number"
    return [move for (move,) in database.execute(query, (match_id, since)) if move != "draw"]
