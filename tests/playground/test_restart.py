"""The playground's bot as a real process: killed, started again, and never left behind."""

import os
import re
import signal
import socket
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.playground.process import playground
from tests.support import tables
from tests.support.command import finish
from tests.support.loop import until
from tests.support.web.camera import open_phones

pytestmark = pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="needs Linux's /proc")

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
        await expect(status).to_contain_text("is back")
        second = int(re.search(r"\d+", await status.inner_text())[0])
        assert second != first
        await expect(my_card(follower)).to_be_visible()
        assert second in children(process.pid)

        process.terminate()
        _, output = await finish(process)
    assert output.count("Killed the bot") == 1
    assert "WARNING" not in output
    assert "ERROR" not in output


@pytest.mark.process
async def test_a_restarted_bot_follows_skipped_days(tmp_path):
    async with playground(tmp_path) as (_, _, visit):
        first = await visit.bot()
        # Before anything is sent, as a message that a kill cuts off is sent twice.
        await visit.act("restart")
        await visit.until(lambda: visit.state["process"]["id"] != first)
        await visit.bot()
        card = await visit.say("/challenge")
        [length] = (key for row in card["keyboard"] for key in row if "Durata" in key["text"])
        for _ in range(31):
            await visit.act("skip_day")
        # By a tap, since timers wait if days are skipped in the bot's first second.
        assert "scaduto" in await visit.toast(card, length)


@pytest.mark.process
@pytest.mark.parametrize("end", ["restart", "SIGINT", "SIGTERM", "SIGKILL", "crash"])
async def test_no_process_is_left_behind(tmp_path, end):
    async with playground(tmp_path) as (process, _, visit):
        bot = await visit.bot()
        await visit.make_the_computer_think()
        workers = await until(lambda: children(bot))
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
            await until(lambda: not doomed & living().keys())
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


@pytest.mark.process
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
