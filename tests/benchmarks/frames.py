"""Frames dropped while tricks are played: `uv run python -m tests.benchmarks.frames`."""

import asyncio
import json
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser import staged
from tests.browser.app import LARGE_PHONE, App
from tests.support.club import open_club
from tests.support.loop import run
from tests.support.positions import playout
from tests.support.web.browser import open_browser

TRICKS = 10
SLOWDOWNS = 1, 4
_THINKING_SECONDS = 0.4
# Playwright's own waiting would poll in the slowed page.
_AT_REST = """version => new Promise(resolve => {
    const table = document.querySelector("#table");
    const look = () => table.matches(`[data-version="${version}"]:not(.moving)`) && resolve();
    new MutationObserver(look).observe(table, {attributes: true});
    look();
})"""


async def frames_of(browser, table, views):
    """Chromium's own record, as its Performance panel shows it."""
    page = table.app.page
    await browser.start_tracing(
        page=page, categories=["disabled-by-default-devtools.timeline.frame"]
    )
    for view in views:
        table.post(view)
        await page.evaluate(_AT_REST, view["version"])
        await asyncio.sleep(_THINKING_SECONDS)
    counts = Counter()
    for event in json.loads(await browser.stop_tracing())["traceEvents"]:
        late = event.get("args", {}).get("hasPartialUpdate")
        counts["partial" if late else event["name"]] += 1
    return counts["DrawFrame"], counts["DroppedFrame"], counts["partial"]


async def main(folder):
    async with open_club(folder) as club, open_browser() as browser:
        await club.open_app()
        await (person := club.person("Anna")).say("/start")
        matches = [match for match in playout(3) if match.deals[-1].tricks <= TRICKS]
        for deck in "Classic", "Large-index":
            first, *views = (staged.view(match, large_cards=deck != "Classic") for match in matches)
            for slowdown in SLOWDOWNS:
                page = await browser.new_page(viewport=LARGE_PHONE, device_scale_factor=2)
                table = await staged.Stage(App(page, person)).open(club.app_url, first)
                await page.keyboard.press("Shift")  # So that the sounds are made too.
                session = await page.context.new_cdp_session(page)
                await session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                drawn, dropped, partial = await frames_of(browser, table, views)
                await page.close()
                due = drawn + dropped
                print(
                    f"{deck} deck, CPU slowed {slowdown} times: of {due} frames, "
                    f"{dropped / due:.1%} dropped, and {partial / due:.1%} shown in part",
                    flush=True,
                )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        run(main(Path(scratch)), real_time=True)
