"""The playground's bot as a real process: killed, started again, and never left behind."""

import asyncio
import os
import re
import signal
import socket
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import pytest
from playwright.async_api import expect

from tests.support import tables
from tests.support.camera import open_phones
from tests.support.command import ADDRESS, finish, read_until, running

pytestmark = pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="needs Linux's /proc")

UNPACED = {"PINNACOLO_CHAT_RATE": 0, "PINNACOLO_GLOBAL_RATE": 0, "PINNACOLO_TAP_GUARD_MS": 0}
# In the page itself, so that however slow the machine, both later taps find the bot down.
TAP_WHILE_DOWN = """card => new Promise(resolve => {
    const [status, restart] = [".status", ".restart"].map(name => document.querySelector(name));
    new MutationObserver((_, observer) => {
        if (status.dataset.status !== "killed") return;
        observer.disconnect();
        restart.click();
        card.click();
        resolve(status.textContent);
    }).observe(status, { childList: true });
    restart.click();
})"""


def living():
    """Each live process's parent, by id."""
    parents = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            state, parent, *_ = (folder / "stat").read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if state != "Z":
            parents[int(folder.name)] = int(parent)
    return parents


def children(process_id):
    return {child for child, parent in living().items() if parent == process_id}


async def eventually(condition):
    async with asyncio.timeout(30):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return result


class Visit:
    """The page's socket, without a browser, on the first phone."""

    def __init__(self, socket):
        self.socket = socket
        self.state = None

    @property
    def messages(self):
        return self.state["phones"][0]["messages"]

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not (self.state and (result := condition())):
                if (event := await self.socket.receive_json())["type"] == "state":
                    self.state = event
        return result

    async def bot(self, status="running"):
        """Returns the process's id, once it has that status."""
        await self.until(lambda: self.state["process"]["status"] == status)
        return self.state["process"]["id"]

    async def act(self, action, **details):
        phone = self.state["phones"][0]["id"]
        await self.socket.send_json({"action": action, "phone": phone, "ref": 0, **details})

    async def say(self, text):
        """Returns the bot's next message."""
        await self.act("send", text=text)
        last = max((message["id"] for message in self.messages), default=0)
        await self.until(lambda: any(m["id"] > last and m["fromBot"] for m in self.messages))
        return self.messages[-1]

    async def press(self, message, button):
        await self.act("press", message=message["id"], data=button["data"])

    async def make_the_computer_think(self):
        def cards():
            table = self.messages[-1]
            keys = (key for row in table["keyboard"] for key in row)
            held = [key for key in keys if tables.CARD.search(key["text"])]
            return held if tables.YOUR_TURN.search(table["text"]) else None

        levels = await self.say("/computer")
        await self.press(levels, levels["keyboard"][0][0])
        card, *_ = await self.until(cards)
        await self.press(self.messages[-1], card)


@asynccontextmanager
async def playground(folder, **settings):
    # A playground that is killed cannot remove its temporary database.
    settings |= UNPACED | {"TMPDIR": folder}
    async with running(folder, "playground", "--port", "0", **settings) as process:
        url, _ = await read_until(process, ADDRESS)
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{url}/socket") as socket:
            yield process, url, Visit(socket)


@pytest.mark.browser
async def test_a_match_goes_on_in_a_new_process_with_a_tap_made_meanwhile(tmp_path):
    async with playground(tmp_path) as (process, url, visit), open_phones(url) as page:
        first = await visit.bot()
        card = await visit.say("/challenge")
        bruno = page.locator('.phone[data-name="Bruno"]')
        await bruno.locator(".composer").fill(tables.LINK.search(str(card))[0])
        await page.keyboard.press("Enter")
        await bruno.locator(".keyboard button").first.click()

        def my_card(phone):
            table = phone.locator(".from-bot", has_text=tables.YOUR_TURN)
            return table.locator(".keyboard button", has_text=tables.CARD).first

        name = await page.locator(".phone", has=my_card(page)).get_attribute("data-name")
        leader = page.locator(f'.phone[data-name="{name}"]')
        follower = page.locator(f'.phone:not([data-name="{name}"])')
        status = page.get_by_role("status")

        assert f"killed (process {first})" in await my_card(leader).evaluate(TAP_WHILE_DOWN)
        assert first not in living()
        await expect(status).to_contain_text("is back", timeout=30_000)
        second = int(re.search(r"\d+", await status.inner_text())[0])
        assert second != first
        await expect(my_card(follower)).to_be_visible(timeout=30_000)
        assert second in children(process.pid)

        process.terminate()
        _, output = await finish(process)
    assert output.count("Killed the bot") == 1
    assert "WARNING" not in output
    assert "ERROR" not in output


async def test_the_bot_follows_skipped_days_before_and_after_a_restart(tmp_path):
    async with playground(tmp_path) as (_, _, visit):
        await visit.bot()
        for restarting in (False, True):
            card = await visit.say("/challenge")

            def expired(card=card):
                return any(m["id"] == card["id"] and m["edits"] for m in visit.messages)

            if restarting:
                await visit.act("restart")
                await visit.bot("killed")
            assert not expired()
            for _ in range(31):
                await visit.act("skip_day")
            await visit.until(expired)


@pytest.mark.parametrize("end", ["restart", "SIGINT", "SIGTERM", "SIGKILL", "crash"])
async def test_no_process_is_left_behind(tmp_path, end):
    async with playground(tmp_path) as (process, _, visit):
        bot = await visit.bot()
        await visit.make_the_computer_think()
        workers = await eventually(lambda: children(bot))
        doomed = workers | ({bot} if end == "restart" else children(process.pid))
        # An idle worker would leave by itself. A stopped one is like one deep in thought.
        for worker in workers:
            os.kill(worker, signal.SIGSTOP)

        if end == "restart":
            await visit.act("restart")
        elif end == "crash":
            os.kill(bot, signal.SIGKILL)
        else:
            process.send_signal(signal.Signals[end])
        try:
            await eventually(lambda: not doomed & living().keys())
        finally:
            for survivor in doomed & living().keys():
                os.kill(survivor, signal.SIGKILL)
        if end == "restart":
            process.terminate()
        status, output = await finish(process)
    assert status == {"SIGKILL": -signal.SIGKILL, "crash": 1}.get(end, 0)
    assert ("The bot ended by itself" in output) == (end == "crash")
    assert "Traceback" not in output
    assert "without waiting" not in output


async def test_the_bot_ignores_the_hosts_own_token_database_and_proxy(tmp_path):
    (tmp_path / ".env").write_text(f"TELEGRAM_BOT_TOKEN=1234567:{'x' * 35}\n")
    with socket.create_server(("127.0.0.1", 0)) as elsewhere:
        address = f"http://127.0.0.1:{elsewhere.getsockname()[1]}"
        settings = {"TELEGRAM_API_URL": address, "DATABASE_URL": f"sqlite:///{tmp_path}/real.db"}
        async with playground(tmp_path, http_proxy=address, no_proxy="", **settings) as (*_, visit):
            await visit.bot()
            assert (await visit.say("/start"))["keyboard"]
        elsewhere.setblocking(False)
        with pytest.raises(BlockingIOError):
            elsewhere.accept()
    assert not (tmp_path / "real.db").exists()
