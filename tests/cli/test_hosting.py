"""The bot as a process on a bad day: outages, signals, a revoked token, wrong settings."""

import json
import signal
import socket

import pytest

from bot.playground import Telegram, serve
from bot.playground.trouble import Fault
from tests.support import tables
from tests.support.clock import Clock
from tests.support.club import Club
from tests.support.command import finish, read_until, running
from tests.support.ports import free_port

pytestmark = pytest.mark.process


async def stopped(process, number):
    process.send_signal(number)
    status, output = await finish(process)
    assert status == 0
    assert "Traceback" not in output
    assert "without waiting" not in output
    return output


async def test_it_waits_for_the_network_logs_no_secret_and_exits_when_revoked(tmp_path):
    telegram = Telegram()
    port = free_port()
    club = Club(telegram, f"http://127.0.0.1:{port}", tmp_path / "p.db", Clock())
    club.expect_other_processes()
    settings = club.environment | {"PINNACOLO_LOG_LEVEL": "debug", "PINNACOLO_PICTURES": True}
    async with running(tmp_path, "run", **settings) as process:
        _, early = await read_until(process, "Cannot reach Telegram.*Retrying")
        async with serve(telegram, port=port):
            anna, bruno = club.person("Anna"), club.person("Bruno")
            await club.begin(anna, bruno)
            faults = [Fault.bad_gateway()]
            telegram.fault = lambda m, _: faults.pop() if faults and m == "getUpdates" else None
            assert await club.play(anna, bruno, taps=4) == 4
            telegram.revoke_token()
            status, late = await finish(process)
    log = early + late
    assert status == 1
    assert late.endswith("Get the current token from @BotFather.\n")
    assert "Bad Gateway" in log
    for unwanted in (telegram.token.partition(":")[2], "[card]", "[token]", "Traceback", "<html"):
        assert unwanted not in log
    assert not tables.CARD.search(log)


async def test_sigterm_stops_it_while_calls_hang(tmp_path):
    telegram = Telegram()
    anna = telegram.add_phone("Anna")
    telegram.fault = lambda method, _: Fault.hang(3600) if method.startswith("se") else None
    async with (
        serve(telegram) as url,
        running(tmp_path, TELEGRAM_BOT_TOKEN=telegram.token, TELEGRAM_API_URL=url) as process,
    ):
        anna.send("/start")
        await telegram.until(lambda: anna.messages[-1].from_bot)
        assert "Stopping." in await stopped(process, signal.SIGTERM)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_during_the_imports_stops_it_quietly(tmp_path, number):
    settings = {"TELEGRAM_BOT_TOKEN": "1:a", "PYTHONPROFILEIMPORTTIME": 1}
    async with running(tmp_path, "run", **settings) as process:
        await read_until(process, "pydantic")
        assert "Aborted" not in await stopped(process, number)


async def test_a_port_in_use_is_named(tmp_path):
    telegram = Telegram()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with serve(telegram) as url:
            settings = Club(telegram, url, tmp_path / "p.db", Clock()).environment | {
                "PINNACOLO_WEBHOOK_URL": "http://127.0.0.1:9/",
                "PINNACOLO_WEBHOOK_SECRET": "secret",
                "PINNACOLO_LISTEN": "127.0.0.1",
                "PORT": taken.getsockname()[1],
            }
            async with running(tmp_path, "run", **settings) as process:
                status, output = await finish(process)
    assert (status, "Address already in use. Check PORT" in output) == (2, True)


async def test_a_wrong_token_at_start_is_named(tmp_path):
    async with (
        serve(Telegram()) as url,
        running(tmp_path, TELEGRAM_BOT_TOKEN="1:wrong", TELEGRAM_API_URL=url) as process,
    ):
        status, output = await finish(process)
    assert status == 1
    assert output.startswith("Error: Telegram rejected TELEGRAM_BOT_TOKEN.")


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("PINNACOLO_CHAT_RATE=hunter2", [".env line 2: PINNACOLO_CHAT_RATE"]),
        ("DATABASE_URL=sqlite:///.env", ["is not a SQLite database"]),
        ("DATABASE_URL=postgres://a:b@hunter2@127.0.0.1:9/x", ["write @ as %40"]),
        ("PINNACOLO_WEBHOOK_URL=https://127.0.0.1/", ["needs PINNACOLO_WEBHOOK_SECRET"]),
        (
            "PINNACOLO_WEBHOOK_URL=https://127.0.0.1/\nPINNACOLO_WEBHOOK_SECRET=hunter2!",
            ["letters, digits"],
        ),
    ],
)
async def test_what_the_host_must_fix_is_said_without_a_traceback(tmp_path, lines, said):
    (tmp_path / ".env").write_text(f"TELEGRAM_BOT_TOKEN=1:hunter2\n{lines}\n")
    async with running(tmp_path, "run") as process:
        status, output = await finish(process)
    assert status == 2
    assert all(words in output for words in said)
    assert "Traceback" not in output
    assert "hunter2" not in output


async def test_replay_does_not_read_an_enormous_file(tmp_path):
    with (tmp_path / "film.json").open("wb") as sparse:
        sparse.truncate(2**38)
    async with running(tmp_path, "replay", "--json", "film.json") as process:
        status, output = await finish(process)
    assert (status, json.loads(output)["error"]) == (1, "too_large")
