"""Whole deals in the browser, to a final score that the database agrees with."""

import signal
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from tests.app.players import app_link
from tests.browser import looks, saved
from tests.browser.app import LARGE_PHONE
from tests.browser.relay import relay_to
from tests.support import tables
from tests.support.command import read_until, running
from tests.support.ports import free_port

pytestmark = pytest.mark.browser


class Game:
    """A deal against a bot that is a real process, reached through a relay."""

    def __init__(self, club, relay, start_bot):
        self.club, self.relay, self.start_bot = club, relay, start_bot
        self.bot = None
        self.apps = {}
        """By the player's id. Whoever has none plays by buttons."""

    async def play(self, people, moves=None):
        made = 0
        while made != moves and (mover := saved.awaited(self.club)):
            if app := self.apps.get(mover):
                await app.turn("mine")
                if app.page.viewport_size != LARGE_PHONE:
                    assert await looks.misfits(app) == []
                await app.move(self.club.whim)
            else:
                await self.club.settle()
                assert await self.club.play(*[p for p in people if p.phone.id == mover], taps=1)
            made += 1

    async def all_see(self, connection):
        for app in self.apps.values():
            await app.connection(connection)

    async def move_across(self, people, fail, recover):
        """A move that is tapped during an outage is made once, when the outage ends."""
        while not (app := self.apps.get(saved.awaited(self.club))):
            await self.play(people, moves=1)
        choice, version = await app.choose(self.club.whim), await app.version()
        before = self.club.moves()
        await fail()
        await self.all_see("lost")
        await app.tap(choice)
        assert self.club.moves() == before
        await recover()
        await self.all_see("live")
        await app.moved_on(version)
        *earlier, made = self.club.moves()[: len(before) + 1]
        assert earlier == before
        assert choice.split('"')[1] in made

    async def cut(self):
        self.relay.cut()

    async def mend(self):
        self.relay.mend()

    async def kill(self):
        self.bot.kill()
        assert await self.bot.wait() == -signal.SIGKILL

    async def start(self):
        self.bot = await self.start_bot()
        await read_until(self.bot, "Listening")


@pytest.fixture
async def game(club, anna, bruno, tmp_path):
    async with relay_to(free_port()) as relay, AsyncExitStack() as processes:
        url = f"http://127.0.0.1:{relay.port}/table/"
        await club.restart(pinnacolo_app_url=url, port=relay.target, pinnacolo_listen="127.0.0.1")
        # Dealt here, where the shuffle is seeded.
        await club.begin(anna, bruno)
        await club.stop()
        club.expect_other_processes()
        game = Game(
            club,
            relay,
            lambda: processes.enter_async_context(running(tmp_path, "run", **club.environment)),
        )
        await game.start()
        yield game


async def shows_the_saved_result(club, app):
    mine, theirs = saved.totals(club, app.person)
    result = await app.panel("result")
    assert min(mine, theirs) > 0
    assert await app.totals() == (mine, theirs)
    await expect(result.locator(".totals b")).to_have_text([str(mine), str(theirs)])
    await expect(result).to_have_attribute("data-outcome", "won" if mine > theirs else "lost")


@pytest.mark.parametrize("opponent", ["app", "buttons"])
async def test_a_deal_on_a_small_phone_outlasts_a_reload_a_cut_and_a_killed_bot(
    club, anna, bruno, game, launch, opponent
):
    people = anna, bruno
    # Cards in flight cannot be measured. The other phone has them fly.
    app = game.apps[anna.phone.id] = await launch(anna, reduced_motion="reduce")
    if opponent == "app":
        game.apps[bruno.phone.id] = await launch(bruno, size=LARGE_PHONE)
    here = str(opponent == "app").lower()
    await expect(app.page.locator("#presence")).to_have_attribute("data-here", here)
    seen = len(club.telegram.calls)
    await game.play(people, moves=10)
    assert not club.calls(since=seen, to=anna)

    while saved.awaited(club) != anna.phone.id:
        await game.play(people, moves=1)
    await app.turn("mine")
    before = await app.hand(), await app.version()
    await app.page.reload()
    await app.turn("mine")
    assert (await app.hand(), await app.version()) == before

    await game.play(people, moves=8)
    await game.move_across(people, game.cut, game.mend)
    await game.play(people, moves=8)
    await game.move_across(people, game.kill, game.start)
    await game.play(people)

    for each in game.apps.values():
        await shows_the_saved_result(club, each)
        await each.page.close()
    await club.until(lambda: tables.is_result(anna.last) and tables.is_result(bruno.last))
    assert "Total: you {}, Anna {}\n".format(*saved.totals(club, bruno)) in bruno.last.text


async def test_a_move_missed_while_the_connection_was_cut_arrives(club, anna, bruno, game, launch):
    waiting, mover = sorted((anna, bruno), key=lambda person: person.to_move)
    app = await launch(waiting)
    await app.connection("live")
    await game.cut()
    await app.connection("lost")
    await club.play(mover, taps=1)
    await app.turn("theirs")
    await game.mend()
    await app.turn("mine")


async def press_until(app, key, selector):
    """Move the focus with one key until it is on this."""
    for _ in range(30):
        if await app.page.locator(f"{selector}:focus-visible").count():
            return
        await app.page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {selector}")


async def test_a_deal_and_its_replay_by_keyboard_alone(club, anna, bruno, launch):
    await club.open_app()
    await club.begin(anna, bruno)
    app = await launch(bruno, club.app_url, size={"width": 1100, "height": 800})
    keyboard, heard = app.page.keyboard, set()
    await app.shows("[data-open]")
    await press_until(app, "Tab", "[data-open]")
    await keyboard.press("Enter")
    await app.shows("#hand button")
    await press_until(app, "Tab", "#hand button")

    while mover := saved.awaited(club):
        if mover == anna.phone.id:
            await club.settle()
            assert await club.play(anna, taps=1)
            continue
        choice, version = await app.choose(club.whim, key="ArrowLeft"), await app.version()
        heard.add(await app.page.locator("#news").text_content())
        # The focus must follow the play by itself, between the hand and the offers.
        await press_until(app, "ArrowRight", choice)
        await keyboard.press(club.whim.choice(["Enter", "Space"]))
        await app.moved_on(version)
    await shows_the_saved_result(club, app)
    assert any(move.startswith("meld") for move in club.moves())
    assert len(heard) >= 20

    await press_until(app, "Tab", '[data-action="replay"]')
    await keyboard.press("Enter")
    replay = await app.panel("replay")
    for trick in range(24):
        await expect(replay.get_by_role("heading")).to_contain_text(f"{trick + 1}/24")
        await expect(replay.locator(".replay-hand > *")).to_have_count(2 * min(12, 24 - trick))
        await keyboard.press("ArrowRight")
    await keyboard.press("Escape")
    await app.panel("result")


async def test_the_replays_graph_leads_to_a_mistake_and_on_to_practice(club, anna, bruno, launch):
    await club.open_app()
    await club.begin(anna, bruno)
    url = app_link(bruno.table)
    await club.fast_forward(anna)
    app = await launch(bruno, url)
    await app.panel("result")
    await app.do("replay")
    await app.shows(".graph-mistake")
    replay = await app.panel("replay")

    mark = replay.locator(".graph-mistake").nth(2)
    trick, box = await mark.get_attribute("data-trick"), await mark.bounding_box()
    await expect(app.page.locator("#tap-cover")).to_have_count(0)  # The guard against double taps.
    await app.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    await expect(replay.get_by_role("heading")).to_contain_text(f" {trick}/24")
    await expect(replay.locator(".mistake").first).to_contain_text("It cost you")
    await expect(replay.locator(".graph-caption")).to_contain_text("Expected final gap")
    hand = await replay.locator(".replay-seat.mine .replay-hand > *").count()

    await app.do("try-again")
    await app.shows('[data-kind="practice"]')
    await app.turn("mine")
    assert len(await app.hand()) == hand
    await app.move(club.whim)
    await app.back()
    await app.panel("result")
    await app.do("replay")
    await app.shows(".graph-mistake")
