"""`pinnacolo`, `run` and `playground`. CI also runs these against the installed wheel."""

import socket
from random import Random
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from bot.cli.playground import DEFAULT_PORT
from bot.playground import Telegram, serve
from tests.support import tables
from tests.support.command import ADDRESS, finish, read_until, running
from tests.support.web.browser import open_page


@pytest.mark.process
async def test_run_without_a_token_says_how_to_get_one(tmp_path):
    async with running(tmp_path, "run") as process:
        status, output = await finish(process)
    assert status == 2
    assert "@BotFather" in output
    assert "pinnacolo setup" in output


# A test taps faster than any finger.
HASTY = {"PINNACOLO_CHAT_RATE": 0, "PINNACOLO_TAP_GUARD_MS": 0}


@pytest.mark.process
async def test_with_a_token_in_dotenv_the_bare_command_runs_the_bot(tmp_path):
    telegram = Telegram()
    anna = telegram.add_phone("Anna", language="it")
    (tmp_path / ".env").write_text(f"TELEGRAM_BOT_TOKEN={telegram.token}\n")
    async with serve(telegram) as url, running(tmp_path, TELEGRAM_API_URL=url, **HASTY) as process:
        anna.send("/start")
        await telegram.until(lambda: "Ciao Anna" in anna.messages[-1].text)

        # A picture and a reply from the computer need the font and a worker process.
        anna.send("/computer")
        menu = await telegram.until(lambda: anna.messages[-1].buttons and anna.messages[-1])
        await anna.tap(menu, menu.buttons[0].data)
        await telegram.until(lambda: tables.my_turn(menu))
        first, hand = menu.photo.content, tables.cards(menu)
        await anna.tap(menu, hand[0].data)
        await telegram.until(lambda: tables.my_turn(menu) and hand[0] not in menu.buttons)
        assert menu.photo.content != first
        process.terminate()
        status, output = await finish(process)
    assert status == 0
    assert telegram.token not in output
    assert "WARNING" not in output
    assert "ERROR" not in output
    assert "https://t.me/pinnacolo_bot\nOpen that link" in output
    assert "begun: against the computer" in output
    assert "Anna" not in output


@pytest.mark.process
async def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        async with running(tmp_path, "playground", "--port", port) as process:
            status, output = await finish(process)
    assert status == 2
    assert f"port {port}" in output


@pytest.mark.process
async def test_the_playground_keeps_to_its_port_unless_that_is_taken(tmp_path):
    async with running(tmp_path, "playground") as first:
        usual, said = await read_until(first, ADDRESS)
        if "taken" in said:
            with pytest.raises(OSError, match="in use"):
                socket.create_server(("127.0.0.1", DEFAULT_PORT)).close()
            pytest.skip(f"another playground or program has port {DEFAULT_PORT}")
        assert usual.endswith(f":{DEFAULT_PORT}")
        async with running(tmp_path, "playground") as second:
            other, said = await read_until(second, ADDRESS)
    assert other != usual
    assert f"Port {DEFAULT_PORT} is taken" in said


@pytest.mark.browser
async def test_a_newcomer_without_a_token_plays_a_match_in_the_browser(tmp_path):
    unpaced = {"PINNACOLO_CHAT_RATE": 0, "PINNACOLO_GLOBAL_RATE": 0, "PINNACOLO_TAP_GUARD_MS": 0}
    async with running(tmp_path, **unpaced) as process:
        url, said = await read_until(process, ADDRESS)
        assert "@BotFather" in said
        assert "pinnacolo setup" in said
        async with open_page(url) as page:
            await expect(page.get_by_text("pinnacolo setup")).to_be_visible()
            anna, bruno = (page.locator(f'.phone[data-name="{n}"]') for n in ("Anna", "Bruno"))
            await anna.locator(".start").click()
            await anna.get_by_role("button", name="Sfida qualcuno").click()
            await anna.get_by_role("button", name="Condividi").click()
            await bruno.locator(".banner").click()
            await bruno.get_by_role("button", name="Accept").click()
            await _play_out(page, Random(0))
            await expect(anna.get_by_role("button", name="Rivincita")).to_be_visible()
            await expect(bruno.get_by_role("button", name="Rematch")).to_be_visible()


async def _play_out(page, chance):
    to_move = page.locator(".message.from-bot", has_text=tables.YOUR_TURN)
    result = page.get_by_role("button", name="Rematch")
    while True:
        await to_move.or_(result).first.wait_for()
        seen = await to_move.evaluate_all(
            """found => found.map(m => [m.textContent,
                [...m.querySelectorAll('.keyboard button')]
                    .map(b => ({ text: b.textContent, style: b.className }))])"""
        )
        if await result.count():
            return
        if len(seen) != 1:
            continue
        [(text, buttons)] = seen
        table = SimpleNamespace(buttons=[SimpleNamespace(**button) for button in buttons])
        chosen = table.buttons.index(tables.choose(table, chance))
        await to_move.locator(".keyboard button").nth(chosen).click()
        await page.wait_for_function(
            "old => ![...document.querySelectorAll('.message')].some(m => m.textContent === old)",
            arg=text,
        )


@pytest.mark.browser
async def test_every_way_to_challenge_works_on_the_page(tmp_path):
    async with running(tmp_path, "playground", "--port", "0", **HASTY) as process:
        url, _ = await read_until(process, ADDRESS)
        async with open_page(url) as page:
            anna, bruno = (page.locator(f'.phone[data-name="{n}"]') for n in ("Anna", "Bruno"))

            async def tap(phone, label):
                await phone.get_by_role("button", name=label).last.click()

            async def write(phone, text):
                await phone.locator("input.composer").fill(text)
                await phone.locator("input.composer").press("Enter")

            for phone in (anna, bruno):
                await phone.locator(".start").click()
            await tap(anna, "Sfida qualcuno")
            await tap(anna, "Opzioni")
            await tap(anna, "Dalla rubrica")
            await tap(anna, "Scegli un contatto")
            await anna.locator(".picker .person").click()
            await expect(bruno.get_by_text("Anna challenges you")).to_be_visible()
            await expect(anna.locator(".reply-keyboard")).to_be_hidden()
            # Her first card has the same words as the next, so it must be gone before we go on.
            ready = anna.get_by_text("La tua sfida è pronta")
            await expect(anna.get_by_text("Sfida inviata")).to_be_visible()
            await expect(ready).to_have_count(0)

            await write(anna, "/sfida")
            await expect(ready).to_be_visible()
            await tap(anna, "Opzioni")
            await tap(anna, "In una chat")
            await anna.locator(".inline-results .result").click()
            await bruno.get_by_role("tab", name="Anna").click()
            await tap(bruno, "Apri la sfida")
            await expect(bruno.get_by_text("Anna challenges you")).to_have_count(2)

            await anna.get_by_role("tab", name="Pinnacolo").click()
            await tap(anna, "In un gruppo")
            await bruno.get_by_role("tab", name="Famiglia").click()
            await tap(bruno, "Apri la sfida")
            await expect(bruno.locator(".message", has_text="/start")).to_have_count(3)
            await expect(bruno.locator(".message").last).to_contain_text("The group will see")
            await expect(bruno.get_by_text("Anna challenges you")).to_have_count(3)
            await tap(bruno, "Accept")
            await expect(anna.get_by_text("Anna e Bruno giocano")).to_be_visible()
            await expect(bruno.get_by_role("button", name="More")).to_be_visible()
