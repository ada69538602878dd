"""Regenerate the app's pictures in docs/: `uv run python -m tests.app_screenshots`.

Given another folder, it also shoots the screens that the docs do not show.
"""

from argparse import ArgumentParser
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.app.occasions import open_to_watchers
from tests.app.players import app_buttons, match_in
from tests.browser import looks
from tests.browser.app import OFFERS, THEMES, App
from tests.browser.tour import a_busy_player, visit_every_screen
from tests.screenshots import DOCS
from tests.support.club import open_club
from tests.support.loop import run
from tests.support.positions import stacked_deck
from tests.support.web.browser import open_browser

IN_THE_DOCS = {"app", "app-declaring", "app-replay", "app-watching", "app-home"}
_SCROLL_ON = """() => {
    const list = document.querySelector("dialog") ? null : document.querySelector("#screen");
    const before = list?.scrollTop;
    list?.scrollBy(0, list.clientHeight - 20);
    return list?.scrollTop !== before;
}"""
_DECK = stacked_deck(
    "AH KH QH 9H 10S KS JS AC 10C 9C AD QD",
    "10H JH AS QS 9S KC QC JC 10D KD JD 9D",
    upcard="AH2",
    stock="KC2 9S2 JH2 QD2",
)


async def tour_of_a_match(club, launch, shoot):
    anna, bruno = club.person("Anna", "it"), club.person("Bruno", "it")
    await club.begin(bruno, anna, deck=_DECK, length="1000")
    await open_to_watchers(club, dario := club.person("Dario", "it"))
    watcher = await launch(dario, f"{club.app_url}?watch={match_in(anna)}")
    his, hers = await launch(bruno), await launch(anna)

    async def play(*moves):
        for app, choice in moves:
            await app.shows('#table[data-turn="mine"]:not(.moving, .arriving)')
            version = await app.version()
            await app.tap(choice if choice == OFFERS else f'[data-card="{choice}1"]')
            await app.moved_on(version)

    async def play_until(selector):
        while not await his.page.locator(selector).count():
            for app in (his, hers):
                if await app.table.get_attribute("data-turn") == "mine":
                    await app.move(club.whim)
                    break

    await shoot(his, "first-trick")
    await play((his, "AC"), (hers, "JC"))
    await shoot(his, "declaring")
    await play(
        (his, OFFERS), (his, OFFERS), (his, "JS"), (hers, "AS"), (hers, OFFERS), (hers, "KD")
    )
    await shoot(his, "")
    await watcher.shows('#their-slot [data-face="KD"]')
    await shoot(watcher, "watching")
    await hers.do("menu")
    await shoot(hers, "menu")
    await hers.do("close", "talk")
    await shoot(hers, "talk")
    await hers.tap("[data-remark]")
    await his.shows("#bubble")
    await shoot(his, "remark")
    for panel in ("last-trick", "melds"):
        await his.do(panel)
        await shoot(his, panel)
        await his.do("close")
    await play_until('[data-kind="late"]')
    await shoot(his, "new-rules")
    await shoot(watcher, "watching-new-rules")
    await play_until("#hand .barred")
    await his.shows("#table:not(.moving)")
    await looks.still(his)
    await his.page.locator("#hand .barred").first.dispatch_event("click")
    await his.shows("#toast span")
    await shoot(his, "late")
    await play_until(".ending, dialog")
    await his.panel("sheet")
    await shoot(his, "sheet")
    await watcher.panel("sheet")
    await shoot(watcher, "watching-sheet")
    await watcher.do("replay", "next", "next")
    await shoot(watcher, "watching-replay")
    await watcher.do("close", "close")
    await his.do("replay", "next", "next")
    await his.shows(".graph-mistake")
    await shoot(his, "replay")
    await his.do("mistake")
    await shoot(his, "mistake")
    await his.do("close", "close", "score")
    await shoot(his, "score")
    await his.do("close", "menu", "resign")
    await shoot(his, "question")
    await his.do("yes")
    await hers.panel("result")
    await shoot(hers, "result")
    await hers.do("close")
    await shoot(hers, "over")
    await watcher.panel("result")
    await shoot(watcher, "watching-result")


async def tour_alone(club, launch, shoot):
    carla = club.person("Carla", "it")
    await carla.say("/start")
    app = await launch(carla, club.app_url)
    await shoot(app, "home-new")
    await app.do("lesson")
    await app.turn("mine")
    await shoot(app, "tutorial")
    await app.back()
    await app.tap("[data-level]")
    await app.turn("mine")
    await app.do("hint")
    await app.shows('[data-kind="hint"]')
    await shoot(app, "hint")
    await club.stop()
    await app.connection("lost")
    await shoot(app, "lost")


async def tour_of_home(club, launch, shoot):
    me = await a_busy_player(club, "Mamma")
    app = await launch(me, club.app_url)
    await visit_every_screen(app, lambda screen: shoot(app, screen))


async def main(scratch, folder, size, text, dark):
    width, height = map(int, size.split("x"))
    options = {"viewport": {"width": width, "height": height}, "device_scale_factor": 2}
    folder.mkdir(exist_ok=True)

    async def launch(person, url=None):
        app = App(await browser.new_page(has_touch=True, is_mobile=True, **options), person)
        await app.open(url or app_buttons(person.table)[0].web_app)
        await app.hear("theme_changed", {"theme_params": THEMES["dark" if dark else "light"]})
        await app.go_full_screen()
        await app.scale_text(text)
        return app

    async def shoot(app, screen):
        name = f"app-{screen}".rstrip("-")
        if folder != DOCS or name in IN_THE_DOCS:
            await app.shows("body:not(:has(.moving, .arriving, .spinner))")
            shot = await app.page.screenshot(animations="disabled")
            Image.open(BytesIO(shot)).save(folder / f"{name}.webp", quality=80)
            for page in count(2) if folder != DOCS else ():
                if not await app.page.evaluate(_SCROLL_ON):
                    break
                shot = await app.page.screenshot(animations="disabled")
                Image.open(BytesIO(shot)).save(folder / f"{name}-{page}.webp", quality=80)

    async with open_club(scratch) as club, open_browser() as browser:
        await club.open_app()
        await tour_of_a_match(club, launch, shoot)
        await tour_of_home(club, launch, shoot)
        await tour_alone(club, launch, shoot)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DOCS)
    parser.add_argument("--size", default="390x844")
    parser.add_argument("--text", type=int, default=100, help="Android's scale, in per cent")
    parser.add_argument("--dark", action="store_true")
    with TemporaryDirectory() as temporary:
        run(main(Path(temporary), **vars(parser.parse_args())), real_time=True)
