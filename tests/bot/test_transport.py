from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.chat.api.transport import client
from bot.playground import Telegram, serve


async def test_text_arrives_as_it_was_written():
    telegram, text = Telegram(), "a+b & c=d; 100%25 #? è 🃏\n'\""
    anna = telegram.add_phone("Anna")
    anna.send("/start")
    async with serve(telegram) as url, client(telegram.token, url) as bot:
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
        async with client("1:a", "http://127.0.0.1:9") as bot:
            assert bot.username == "pinnacolo_bot"
    assert asked == ["127.0.0.1:9"]
