"""Frames dropped while tricks are played: `uv run python -m tests.benchmarks.frames`."""

from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.browser import staged
from tests.browser.app import LARGE_PHONE, App
from tests.support.club import open_club
from tests.support.loop import run
from tests.support.positions import playout
from tests.support.web.browser import open_browser

TRICKS = 10
SLOWDOWNS = 1, 4
_FRAME_MS = 1000 / 60
_COUNT = """
    window.moments = [];
    requestAnimationFrame(function note(now) { moments.push(now); requestAnimationFrame(note); });
"""


async def frame_lengths(table, views):
    """In frames of a 60 Hz screen, from each view's arrival until the table is at rest."""
    lengths = []
    for view in views:
        await table.app.page.evaluate("moments.splice(0, moments.length - 1)")
        await table.send(view)
        await table.at_rest()
        moments = await table.app.page.evaluate("moments")
        lengths += [max(1, round((end - start) / _FRAME_MS)) for start, end in pairwise(moments)]
    return lengths


async def main(folder):
    async with open_club(folder) as club, open_browser() as browser:
        await club.open_app()
        await (person := club.person("Anna")).say("/start")
        for large in False, True:
            matches = [match for match in playout(3) if match.deals[-1].tricks <= TRICKS]
            first, *views = (staged.view(match, large_cards=large) for match in matches)
            for slowdown in SLOWDOWNS:
                page = await browser.new_page(viewport=LARGE_PHONE, device_scale_factor=2)
                await page.add_init_script(_COUNT)
                table = await staged.Stage(App(page, person)).open(club.app_url, first)
                await page.keyboard.press("Shift")  # So that the sounds are made too.
                session = await page.context.new_cdp_session(page)
                await session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                lengths = await frame_lengths(table, views)
                await page.close()
                print(
                    f"{'Large-index' if large else 'Classic'} deck, CPU slowed {slowdown} times: "
                    f"{1 - len(lengths) / sum(lengths):.1%} of {sum(lengths)} frames dropped; "
                    f"the usual frame lasts {median(lengths):.0f}, the longest {max(lengths)}",
                    flush=True,
                )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        run(main(Path(scratch)), real_time=True)
