"""Round trips until the hand shows: the time that a slower link adds, over what it adds to one."""

from collections import defaultdict
from statistics import median, median_low
from types import SimpleNamespace
from typing import NamedTuple

from yarl import URL

from tests.benchmarks.app.hosting import hosted
from tests.benchmarks.app.seed import seed
from tests.benchmarks.app.slow_link import slow_link
from tests.benchmarks.speed.pairs import Pair
from tests.benchmarks.speed.rig import WatchedTelegram
from tests.browser.app import LARGE_PHONE, App
from tests.support.web.browser import open_browser

# Seconds a round trip. Even the shorter must outlast the work that the page does while it waits.
_NEAR, _FAR = 0.15, 0.45
_REPEATS = 5
_LAUNCHES = "First launch", "Later launch"
# Timed in the page, since the driver would hear of it late.
_WATCH = """
    window.handShown = new Promise(resolve => requestAnimationFrame(function look() {
        const card = document.querySelector("#hand button[data-card]");
        if (card?.checkVisibility()) resolve([performance.now(), Date.now()]);
        else requestAnimationFrame(look);
    }));
"""


class Launch(NamedTuple):
    seconds: float
    requests: int
    received: int


async def time_launches(folder):
    telegram = WatchedTelegram()
    phones = Pair(telegram).phones
    [match_id] = await seed(folder / "pinnacolo.db", [phones])
    async with (
        slow_link() as link,
        hosted(folder, telegram, public_url=(public := f"http://127.0.0.1:{link.port}/")) as app,
        open_browser() as browser,
    ):
        link.target = URL(app.url).port

        async def launches(round_trip, handshakes):
            link.round_trip, link.handshake = round_trip, round_trip * handshakes
            async with await browser.new_context(viewport=LARGE_PHONE, has_touch=True) as profile:
                url = f"{public}?match={match_id}"
                return [await _launch(profile, link, phones[0], url) for _ in _LAUNCHES]

        await launches(0, False)  # So that neither the bot nor the browser is measured cold.
        for handshakes in True, False:
            print(f"A new connection costs {'one round trip' if handshakes else 'nothing'}:")
            pairs = defaultdict(list)
            for _ in range(_REPEATS):
                both = await launches(_NEAR, handshakes), await launches(_FAR, handshakes)
                for name, near, far in zip(_LAUNCHES, *both, strict=True):
                    pairs[name].append((near, far))
            for name, measured in pairs.items():
                print(f"  {name}: {_summary(measured)}", flush=True)


async def _launch(profile, link, phone, url):
    link.reset()
    async with await profile.new_page() as page:
        await page.add_init_script(_WATCH)
        app = App(page, SimpleNamespace(phone=phone))
        await app.open(url)
        await app.shows("#hand button[data-card]")
        taken, moment = (ms / 1000 for ms in await page.evaluate("handShown"))
    assert not app.faults, app.faults
    return Launch(taken, link.requests_until(moment), link.bytes_until(moment))


def _summary(pairs):
    trips = sorted((far.seconds - near.seconds) / (_FAR - _NEAR) for near, far in pairs)
    return (
        f"{median(trips):.1f} round trips ({trips[0]:.1f} to {trips[-1]:.1f}), "
        f"{median_low(far.requests for _, far in pairs)} requests, "
        f"{median(far.received for _, far in pairs) / 1000:.1f} KB"
    )
