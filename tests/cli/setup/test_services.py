"""The three service managers: their files, and their commands against fakes."""

import asyncio
import plistlib
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bot.cli.service.control import Service
from bot.cli.service.launchd import Launchd
from bot.cli.service.task_scheduler import TaskScheduler
from tests.support import tables

BASE_PYTHON = Path(sys.executable).resolve()


def test_the_launch_agent_is_a_plist_that_keeps_the_bot_alive():
    arguments = ["service", "/Users/Zoë & <co>"]
    assert plistlib.loads(Launchd(501).definition(arguments)) == {
        "Label": "local.pinnacolo",
        "ProgramArguments": [sys.executable, "-P", "-m", "bot.cli", *arguments],
        "RunAtLoad": True,
        "KeepAlive": True,
    }


def test_the_task_is_one_users_own_with_no_window_and_no_time_limit(tmp_path, monkeypatch):
    monkeypatch.setenv("USERDOMAIN", "R&D")
    monkeypatch.setenv("LOGNAME", "Zoë")
    definition = TaskScheduler(tmp_path).definition(["service", r"C:\R&D\Zoë Neri"])
    assert definition.startswith(b"\xff\xfe")
    task = ElementTree.fromstring(definition)
    assert task.tag == "{http://schemas.microsoft.com/windows/2004/02/mit/task}Task"
    assert [user.text for user in task.findall(".//{*}UserId")] == ["R&D\\Zoë"] * 2
    assert task.findtext(".//{*}Command") == str(Path(sys.base_prefix, "pythonw.exe"))
    assert task.findtext(".//{*}Arguments").endswith(r'service "C:\R&D\Zoë Neri"')
    assert task.findtext(".//{*}ExecutionTimeLimit") == "PT0S"
    assert task.findtext(".//{*}StopIfGoingOnBatteries") == "false"


@pytest.mark.process
@pytest.mark.parametrize("program", ["launchctl", "schtasks"])
async def test_it_starts_pauses_and_goes(
    computer, telegram, configured, anna, monkeypatch, program
):
    computer.install(program)
    with computer.env_file.open("a") as file:
        for name in ("TELEGRAM_API_URL", "PINNACOLO_CHAT_RATE", "PINNACOLO_TAP_GUARD_MS"):
            file.write(f"{name}={computer.environment[name]}\n")
    for name in ("HOME", "PATH"):
        monkeypatch.setenv(name, computer.environment[name])
    monkeypatch.chdir(computer.home)
    (computer.bin / "pythonw.exe").symlink_to(BASE_PYTHON)
    monkeypatch.setattr(sys, "base_prefix", str(computer.bin))
    state = computer.home / "state"
    service = Service(state, Launchd(501) if program == "launchctl" else TaskScheduler(state))
    service.manager.check()
    await asyncio.to_thread(service.start)
    await telegram.until(lambda: anna.messages[-1].from_bot)
    await asyncio.to_thread(service.pause)
    assert (service.is_paused, service.is_active) == (True, False)
    await asyncio.to_thread(service.stop)
    await asyncio.to_thread(service.start)

    # The computer's reply needs a worker process.
    anna.send("/computer")
    await telegram.until(lambda: any("Campione" in b.text for b in anna.messages[-1].buttons))
    table = anna.messages[-1]
    await anna.tap(table, table.buttons[0].data)
    await telegram.until(lambda: tables.my_turn(table))
    card = tables.cards(table)[0]
    await anna.tap(table, card.data)
    await telegram.until(lambda: tables.my_turn(table) and card not in table.buttons)
    await asyncio.to_thread(service.remove)
    assert (computer.programs, service.folder, service.is_active) == ({}, None, False)
    assert not service.manager.file.exists()


@pytest.mark.process
async def test_a_service_that_cannot_start_is_explained_and_removed(computer, configured):
    computer.install("systemctl", "loginctl")
    computer.env_file.write_text(computer.env_file.read_text() + "PINNACOLO_BACKUPS=${ONLY_HERE}\n")
    window = await configured(ONLY_HERE="off")
    await window.answer("whenever this computer starts", "y")
    assert await window.end() == 2
    assert "did not start by itself" in window.text
    assert "PINNACOLO_BACKUPS uses a ${VARIABLE} that is not set" in window.text
    assert computer.programs == {"linger": False}
    assert not list(computer.home.rglob("*.service"))


@pytest.mark.process
async def test_without_leave_to_linger_it_says_what_that_means(computer, configured):
    computer.install("systemctl", "loginctl", refused=["loginctl --no-ask-password"])
    window = await configured()
    await window.answer("whenever this computer starts", "y")
    assert await window.end() == 0
    assert "only while you are logged in" in window.text
