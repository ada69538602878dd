import os
import subprocess
import sys

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from telegram.error import InvalidToken, NetworkError, RetryAfter

from bot.chat.api.errors import delay_after
from bot.chat.api.transport import client
from bot.playground import Fault, File, Telegram, serve
from tests.support.club import settings_for


async def test_text_arrives_as_it_was_written():
    telegram, text = Telegram(), "a+b & c=d; 100%25 #? è 🃏\n'\""
    anna = telegram.add_phone("Anna")
    anna.send("/start")
    async with serve(telegram) as url, client(settings_for(telegram.token, url)) as bot:
        await bot.send_message(anna.id, text)
    assert anna.messages[-1].text == text


async def test_calls_go_through_the_environments_proxy(monkeypatch):
    asked = []

    async def answer(request):
        asked.append(request.headers["Host"])
        return web.json_response({"ok": True, "result": Telegram().user})

    app = web.Application()
    app.router.add_post("/{path:.*}", answer)
    async with TestServer(app) as proxy:
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{proxy.port}")
        monkeypatch.setenv("no_proxy", "")
        async with client(settings_for("1:a", "http://127.0.0.1:9")) as bot:
            assert bot.username == "pinnacolo_bot"
    assert asked == ["127.0.0.1:9"]


async def test_a_plain_call_gives_telegrams_errors_as_they_are_and_no_warning(recwarn):
    telegram = Telegram()
    async with serve(telegram) as url, client(settings_for(telegram.token, url)) as bot:
        telegram.fault = lambda *_: Fault.flood(7)
        with pytest.raises(RetryAfter) as flooded:
            await bot.raw_updates(None, 0, [])
        assert delay_after(flooded.value, 0) == 7
        telegram.fault = None
        telegram.revoke_token()
        with pytest.raises(InvalidToken, match="Unauthorized"):
            await bot.raw_updates(None, 0, [])
    assert not [warning for warning in recwarn if "PTB" in warning.category.__name__]


async def test_a_download_stops_at_its_limit_and_its_failure_quotes_no_token():
    telegram = Telegram()
    telegram.test_environment = True
    path = telegram.files.link(File("long.jpg", bytes(500_000)))
    async with (
        serve(telegram) as url,
        client(settings_for(telegram.token, url, telegram_test_environment=True)) as bot,
    ):
        assert await bot.download(path, 200_000) == bytes(200_000)
        with pytest.raises(NetworkError, match="answered 404 for a file") as raised:
            await bot.download("gone.jpg", 100)
    assert telegram.token.partition(":")[2] not in str(raised.value)


@pytest.mark.process
def test_importing_the_bot_leaves_the_environment_alone():
    code = "import os; was = dict(os.environ); import bot.app; assert os.environ == was"
    plain = {name: value for name, value in os.environ.items() if not name.startswith("PTB_")}
    assert subprocess.run([sys.executable, "-c", code], env=plain).returncode == 0
