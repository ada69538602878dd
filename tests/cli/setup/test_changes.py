"""Setup beside what the host already has."""

import signal
import stat

import pytest

from bot.playground import Fault
from bot.playground.methods.profile import BotCommand, set_my_commands
from tests.support import tables
from tests.support.command import finish, read_until, running
from tests.support.home.computer import LINK

pytestmark = pytest.mark.process


async def test_yes_takes_a_piped_token_and_asks_nothing_else(computer, telegram, anna):
    computer.install("systemctl", "loginctl", "tailscale", name="pc.tail1234.ts.net")
    untouched, telegram.takes_settings = computer.programs, False
    computer.env_file.write_bytes(b"# Mine\r\nTELEGRAM_BOT_TOKEN=paste it here\r\nTZ=Europe/Rome")
    async with running(computer.home, "setup", "--yes", **computer.environment) as process:
        process.stdin.write(f"{telegram.token}\r\n".encode())
        link, _ = await read_until(process, LINK)
        anna.send(f"/start {link.partition('=')[2].strip()}")
        status, said = await finish(process)
    assert status == 0, said
    assert "/setinline" in said
    assert f"start={tables.code_in(anna.messages[-1])}" in said
    assert computer.programs == untouched
    assert computer.env_file.read_bytes().decode() == (
        f"# Mine\r\nTELEGRAM_BOT_TOKEN={telegram.token}\r\nTZ=Europe/Rome\r\n"
        f"PINNACOLO_ADMINS={anna.id}\r\n"
    )
    assert stat.S_IMODE(computer.env_file.stat().st_mode) == 0o600


async def test_run_again_it_changes_only_what_is_asked(computer, telegram, configured, anna, bruno):
    computer.install("systemctl", "loginctl", linger=True)
    window = await configured()
    await window.answer("whenever this computer starts", "y")
    assert await window.end() == 0
    await telegram.until(lambda: anna.messages[-1].from_bot)
    before, calls = computer.env_file.read_text(), len(telegram.calls)

    # Since then the host has made these two choices in BotFather.
    telegram.inline_mode, telegram.profile.photo = False, None
    window = computer.open("setup", folder=computer.bin)
    await window.answer("Change that one")
    await window.paste("")
    await window.answer("another admin", "yes")
    await window.open_link(bruno)
    await window.answer("1 or 2", "3")
    for question in ("1 or 2", "inline mode", "no picture", "Stop that"):
        await window.answer(question)
    assert await window.end() == 0
    assert f"Admins {anna.id} Players everybody App off Starts with the computer" in window.text
    assert computer.env_file.read_text() == before.replace(f"={anna.id}", f"={anna.id},{bruno.id}")
    assert (telegram.inline_mode, telegram.profile.photo) == (False, None)
    assert not [call for call in telegram.calls[calls:] if call.params.get("chat_id") == anna.id]
    bruno.send("/admin")
    await telegram.until(lambda: "Delivery lag" in bruno.messages[-1].text)

    assert (await computer.run("setup", "--undo"))[0] == 0
    assert computer.programs == {"linger": True}


async def test_a_paused_service_comes_back_though_setup_is_killed(
    computer, telegram, configured, bruno
):
    computer.install("systemctl", "loginctl")
    window = await configured()
    await window.answer("whenever this computer starts", "y")
    assert await window.end() == 0
    window = computer.open("setup")
    await window.paste("")
    await window.answer("another admin")
    await window.answer("1 or 2", "2")
    await window.asks("message again")
    bruno.send("/challenge")
    assert (await computer.run("status"))[1].startswith("The bot is paused until setup ends.")
    assert telegram.pending
    window.child.kill(signal.SIGKILL)
    await telegram.until(lambda: bruno.messages[-1].from_bot)
    assert "private" in bruno.messages[-1].text


async def test_another_bot_gets_the_matches_only_if_the_host_says_so(
    computer, telegram, configured, anna
):
    window = await configured()
    await window.answer("Start it now")
    await window.see("Ctrl-C stops it")
    await window.ctrl_c()
    assert await window.end() == 0
    before, telegram.token = computer.env_file.read_text(), "42:" + "another" * 5

    window = computer.open("setup")
    await window.paste(telegram.token)
    await window.answer("Hand them over")
    assert (await window.end(), computer.env_file.read_text()) == (2, before)

    window = computer.open("setup")
    await window.paste(telegram.token)
    await window.answer("Hand them over", "y")
    await window.open_link(anna)
    await window.answer("1 or 2")
    await window.answer("Start it now", "n")
    assert await window.end() == 0
    assert f"start={tables.code_in(anna.messages[-1])}" in window.text


async def test_what_the_trial_finds_is_printed_and_setup_goes_on(computer, telegram, configured):
    refusal = Fault.refuse(400, "Bad Request: DOCUMENT_INVALID")
    telegram.fault = lambda method, _: refusal if method == "sendDocument" else None
    window = await configured(trial="y")
    await window.asks("Start it now")
    assert "File (sendDocument): 400 Bad Request: DOCUMENT_INVALID" in window.text
    assert "They all work" not in window.text


async def test_a_bot_that_has_run_on_another_computer_keeps_its_profile(computer, telegram, anna):
    set_my_commands(telegram, commands=[BotCommand(command="help", description="Help")])
    window = computer.open("setup", "--yes")
    await window.paste(telegram.token)
    await window.open_link(anna)
    assert await window.end() == 0
    assert (telegram.inline_mode, telegram.profile.photo) == (False, None)
