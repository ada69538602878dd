"""What a result costs for two players with 8,000 finished matches, against two with 800."""

import asyncio
import sqlite3
from contextlib import closing
from statistics import median
from time import process_time

from bot.storage.core import schema
from tests.benchmarks.speed.archive import copy_rows
from tests.support.club import open_club
from tests.support.loop import StillLoop

_RESULTS = 40


def compare_histories(folder):
    with asyncio.Runner(loop_factory=StillLoop) as runner:
        runner.run(_compare(folder))


async def _compare(folder):
    async with open_club(folder) as club:
        pairs = {size: (club.person("Anna"), club.person("Bruno")) for size in (800, 8000)}
        for size, pair in pairs.items():
            await club.begin(*pair)
            await club.fast_forward(pair[0])
            _multiply(club.path, pair[0].phone.id, size)
        costs = {size: [] for size in pairs}
        for _ in range(_RESULTS):
            await club.skip(60)
            for size, (anna, bruno) in pairs.items():
                await club.begin(anna, bruno)
                question, began = await anna.say("/resign"), process_time()
                await anna.tap(question.buttons[0], question)
                costs[size].append(process_time() - began)
    short, long = map(median, costs.values())
    print(f"{'history':10} {1000 * short:.0f} ms with 800 matches, ×{long / short:.2f} with 8,000")


def _multiply(path, player_id, size):
    with closing(sqlite3.connect(path)) as database, database:
        [(original,)] = database.execute(
            "SELECT match_id FROM seats WHERE player_id = ?", [player_id]
        )
        database.execute("CREATE TEMP TABLE twins (original, copy)")
        rows = [(original, f"{size}-{number}") for number in range(size)]
        database.executemany("INSERT INTO twins VALUES (?, ?)", rows)
        copy_rows(database, schema.matches, "twins ON original = t.id", id="copy")
        for table in (schema.seats, schema.feats):
            copy_rows(database, table, "twins ON original = match_id", match_id="copy")
