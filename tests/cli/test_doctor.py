import shutil
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.chat.api.checkup import check_telegram
from bot.findings import Verdict
from bot.playground import Telegram, serve
from bot.storage.doctor.checkup import check_database
from tests.support.club import settings_for
from tests.support.command import finish, running


def faults(findings):
    return " ".join(text for verdict, text in findings if verdict is Verdict.FIX)


@pytest.mark.process
async def test_a_sound_installation_passes_and_nothing_is_changed(tmp_path):
    telegram = Telegram()
    settings = {"TELEGRAM_BOT_TOKEN": telegram.token}
    async with (
        serve(telegram) as url,
        running(tmp_path, "doctor", TELEGRAM_API_URL=url, **settings) as process,
    ):
        status, output = await finish(process)
    assert status == 0
    assert "@pinnacolo_bot" in output
    assert [call.method for call in telegram.calls] == ["getMe", "getWebhookInfo"]
    assert not list(tmp_path.iterdir())


async def test_it_says_how_to_switch_inline_mode_on():
    telegram = Telegram()
    async with serve(telegram) as url:
        before = await check_telegram(settings_for(telegram.token, url))
        telegram.inline_mode = False
        [(verdict, advice)] = set(await check_telegram(settings_for(telegram.token, url))) - set(
            before
        )
    assert (verdict, "/setinline" in advice) == (Verdict.NOTE, True)


@pytest.mark.process
async def test_every_fault_is_listed_and_no_secret(tmp_path):
    settings = {
        "TELEGRAM_BOT_TOKEN": "1:hunter2",
        "DATABASE_URL": "postgres://a:hunter2@127.0.0.1:9/x",
    }
    async with running(tmp_path, "doctor", **settings) as process:
        status, output = await finish(process)
    assert status == 1
    assert "database is unavailable" in output
    assert "No answer from http://127.0.0.1:9" in output
    assert "hunter2" not in output


async def test_the_database_checks(club, anna, monkeypatch):
    await anna.say("/start")
    await club.stop()
    assert not faults(check_database(club.database_url))
    await club.write("UPDATE updates SET state = 'set_aside'")
    club.path.chmod(0o644)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**6))
    findings = list(check_database(club.database_url))
    assert "chmod 600" in faults(findings)
    assert "Only 1 MB free" in faults(findings)
    assert any("set aside: 1" in text for _, text in findings)
    club.path.write_bytes(club.path.read_bytes()[:-4096] + bytes(4096))
    assert "damaged" in faults(check_database(club.database_url))


async def test_a_rejected_token_is_a_fault():
    async with serve(Telegram()) as url:
        assert "@BotFather" in faults(await check_telegram(settings_for("1:wrong", url)))


async def test_a_webhook_is_a_fault_and_its_path_is_not_shown():
    hook = {"url": "https://old.example/hunter2", "has_custom_certificate": False}
    results = {"getMe": Telegram().user, "getWebhookInfo": hook | {"pending_update_count": 0}}

    async def answer(request):
        return web.json_response({"ok": True, "result": results[request.match_info["method"]]})

    app = web.Application()
    app.router.add_post("/{token}/{method}", answer)
    async with TestServer(app) as server:
        said = faults(await check_telegram(settings_for("1:a", f"http://127.0.0.1:{server.port}")))
    assert "old.example blocks polling" in said
    assert "hunter2" not in said
