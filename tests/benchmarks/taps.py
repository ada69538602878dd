"""Taps a player a deal, and API calls a move: `uv run python -m tests.benchmarks.taps`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.club import open_club
from tests.support.loop import run

DEALS = 40


async def main(folder):
    async with open_club(folder) as club:
        taps = calls = 0
        for _ in range(DEALS):
            pair = club.person("Anna"), club.person("Bruno")
            await club.begin(*pair)
            seen = len(club.telegram.calls)
            taps += await club.play(*pair)
            calls += len(club.calls(since=seen))
    print(f"{taps / DEALS / 2:.1f} taps a player a deal, {calls / taps:.2f} API calls a move")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        run(main(Path(scratch)))
