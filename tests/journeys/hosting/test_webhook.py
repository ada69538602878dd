"""The same bot behind a webhook."""

import asyncio

import aiohttp
import psycopg
import pytest

from bot.chat.api.checkup import check_telegram
from bot.chat.inbound.dispatcher import Dispatcher
from bot.findings import Verdict
from bot.playground import Fault
from bot.storage import seats
from bot.storage.chat import inbox
from bot.storage.core.errors import StorageUnavailableError
from bot.usecases.admin import announcing
from bot.workers.loop import STALLED_AFTER_SECONDS
from bot.workers.uptime import Uptime
from tests.support.club import settings_for
from tests.support.loop import until
from tests.support.ports import free_port
from tests.support.storage.postgres import BLOCKED

pytestmark = pytest.mark.http

SECRET = {"X-Telegram-Bot-Api-Secret-Token": "123"}


@pytest.fixture
async def site(club):
    """A client for the bot's port."""
    port = free_port()
    await club.restart(
        pinnacolo_webhook_url=f"http://127.0.0.1:{port}/bot/hook",
        pinnacolo_webhook_secret="123",
        pinnacolo_listen="127.0.0.1",
        port=port,
    )
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as site:
        yield site


async def status(site, path="/bot/hook", **request):
    async with site.post(path, **request) as response:
        return response.status


async def health(site):
    """The status, and the parts that it names as stalled."""
    async with site.get("/health") as response:
        parts = await response.json()
    return response.status, *(name for name, state in parts.items() if state != "ok")


def hello(person, update_id=1):
    chat = {"id": person.phone.id, "type": "private"}
    message = {"message_id": 1, "date": 1, "chat": chat, "from": person.phone.user, "text": "/help"}
    return {"update_id": update_id, "message": message}


async def test_a_match_is_played_without_polling_and_goes_on_when_polling_returns(
    club, site, anna, bruno
):
    seen = len(club.telegram.calls)
    await club.begin(anna, bruno)
    assert await club.play(anna, bruno, taps=10) == 10
    assert not club.calls("getUpdates", since=seen)
    await club.restart(pinnacolo_webhook_url=None)
    assert await club.play(anna, bruno, taps=4) == 4


async def test_what_is_not_telegrams_update_is_refused_and_not_stored(club, site, anna):
    update = hello(anna)
    for secret in ({}, *({name: wrong} for name in SECRET for wrong in ("12", "1234", "è"))):
        assert await status(site, json=update, headers=secret) == 403
    assert await status(site, "/bot", json=update, headers=SECRET) == 404
    assert await status(site, data=b" " * (2**20 + 1), headers=SECRET) == 413
    for body in (b"", b"\xff", b"[" * 10**5, b"[]", b'{"update_id": 99999999999999999999}'):
        assert await status(site, data=body, headers=SECRET) == 400
    assert club.sql("SELECT * FROM updates") == []


async def test_an_update_is_stored_by_its_200_and_a_repeat_does_nothing(club, site, anna):
    await anna.say("/start")
    for _ in range(2):
        assert await status(site, json=hello(anna, 7), headers=SECRET) == 200
        assert club.sql("SELECT 1 FROM updates WHERE update_id = 7")
    await club.settle()
    assert len(anna.received) == 2


@pytest.mark.troubled
async def test_an_update_that_cannot_be_saved_is_not_confirmed_and_health_says_so(
    club, site, anna, monkeypatch, caplog
):
    async def full(*_):
        raise StorageUnavailableError("the disk is full")

    assert await health(site) == (200,)
    with monkeypatch.context() as patch:
        patch.setattr(inbox, "add", full)
        await anna.say("/start")
        await club.wait(STALLED_AFTER_SECONDS + 2)
        assert "disk is full" in caplog.text
        assert await health(site) == (503, "intake")
        url = club.telegram.webhook.url
        *_, finding = await check_telegram(
            settings_for(club.telegram.token, club.url, pinnacolo_webhook_url=url)
        )
        assert (finding.verdict, "503" in finding.text) == (Verdict.FIX, True)
    await club.wait(3)
    assert await health(site) == (200,)
    assert len(anna.received) == 1


@pytest.mark.troubled
@pytest.mark.parametrize(
    ("fault", "chats", "report"),
    [
        (Fault.bad_gateway(), 2, (503, "delivery")),
        (Fault.bad_gateway(), 1, (200,)),
        (Fault.flood(100), 2, (200,)),
    ],
)
async def test_health_fails_when_nothing_can_be_sent_but_not_for_one_chat_or_a_wait_asked_for(
    club, site, anna, bruno, fault, chats, report
):
    club.telegram.fault = lambda method, _: fault if method == "sendMessage" else None
    for person in (anna, bruno)[:chats]:
        await person.say("/start")
    await club.wait(STALLED_AFTER_SECONDS + 1)
    assert await health(site) == report
    club.telegram.fault = None
    await club.wait(2)
    assert await health(site) == (200,)


@pytest.mark.troubled
@pytest.mark.parametrize(
    ("part", "owner", "step"),
    [
        ("handling", inbox, "next_for_each_sender"),
        ("thinking", seats, "thinking"),
        ("timers", Uptime, "tick"),
        ("announcements", announcing, "under_way"),
    ],
)
async def test_health_names_any_part_that_stalls_and_admins_hear_of_it_once(
    club, site, carla, monkeypatch, part, owner, step, caplog
):
    real, mended = getattr(owner, step), asyncio.Event()

    async def held_up(*arguments):
        # A wait inside a transaction would hold up every other part too.
        if owner is not Uptime and not mended.is_set():
            raise StorageUnavailableError("held up")
        await mended.wait()
        return await real(*arguments)

    await carla.say("/start")
    await club.restart(pinnacolo_admins=[carla.phone.id])
    monkeypatch.setattr(owner, step, held_up)
    await club.wait(STALLED_AFTER_SECONDS - 1)
    assert await health(site) == (200,)
    await club.wait(10)
    assert await health(site) == (503, part)
    assert f"stalled: {part}" in carla.last.text
    mended.set()
    await club.wait(3)
    assert await health(site) == (200,)
    assert caplog.text.count(f"`{part}` has stalled") == len(carla.alerts) == 1


@pytest.mark.troubled
async def test_a_save_that_hangs_is_not_confirmed_and_health_says_so(club, site, anna, monkeypatch):
    mended = asyncio.Event()
    with monkeypatch.context() as patch:
        patch.setattr(Dispatcher, "save", lambda *_: mended.wait())
        assert await status(site, json=hello(anna), headers=SECRET) == 503
        await club.wait(STALLED_AFTER_SECONDS + 1)
        assert await health(site) == (503, "intake")
    mended.set()
    await club.settle()
    assert await health(site) == (200,)


@pytest.mark.troubled
@pytest.mark.postgres
@pytest.mark.process
async def test_a_save_that_waits_for_a_lock_is_not_confirmed_and_is_made_later(club, site, anna):
    with psycopg.connect(club.postgres) as intruder:
        intruder.execute("LOCK TABLE updates IN SHARE MODE")
        posting = asyncio.create_task(status(site, json=hello(anna), headers=SECRET))
        await until(lambda: club.sql(BLOCKED))
        asyncio.get_running_loop().jump(10)
        assert await posting == 503
    await club.until(lambda: club.sql("SELECT 1 FROM updates WHERE state = 'done'"))
