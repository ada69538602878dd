"""`pinnacolo doctor --chat`, against the fake Telegram."""

import asyncio
import json
import platform
import signal
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from bot import pictures
from bot.chat.screens.callback_data import encode
from bot.chat.trial import samples
from bot.chat.trial.tries import try_chat
from bot.cli.doctor import doctor
from bot.findings import Verdict
from bot.playground import Allowance, Fault, Telegram, serve
from tests.support.clock import Clock
from tests.support.club import settings_for
from tests.support.command import finish, running
from tests.support.ports import free_port
from tests.support.spec import violations

TRIES = 17


@pytest.fixture
async def rig(tmp_path):
    telegram = Telegram(Clock())
    anna = telegram.add_phone("Annalisa", username="anna_rossi")
    anna.send("/start")
    findings = []

    async def run(rate=0, chat=anna.id):
        await try_chat(
            settings_for(telegram.token, url, pinnacolo_chat_rate=rate), chat, findings.append
        )
        return [text for verdict, text in findings if verdict is Verdict.FIX]

    def command(**more):
        settings = {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": url} | more
        return running(
            tmp_path, "doctor", "--chat", str(anna.id), PINNACOLO_CHAT_RATE=0, **settings
        )

    def is_clean():
        return [message.text for message in anna.messages] == ["/start"] and not anna.keyboard

    async with serve(telegram) as url:
        yield SimpleNamespace(
            telegram=telegram,
            anna=anna,
            findings=findings,
            run=run,
            command=command,
            is_clean=is_clean,
        )


def once(method, fault):
    faults = [fault]
    return lambda called, _: faults.pop() if called == method and faults else None


@pytest.mark.process
async def test_the_report_is_fit_for_a_bug_report_and_nothing_is_left(rig, tmp_path):
    async with rig.command(PINNACOLO_ALLOWED_USERS="@anna_rossi") as process:
        status, output = await finish(process)
    assert status == 0, output
    assert f"Python {platform.python_version()}, python-telegram-bot 22." in output
    assert "ok   Closed strip (editMessageMedia)" in output
    for private in (rig.telegram.token.partition(":")[2], "Annalisa", "anna_r", str(rig.anna.id)):
        assert private not in output
    assert rig.is_clean()
    assert not list(tmp_path.iterdir())


async def test_each_kind_of_request_is_made_silently_and_no_other(rig, spec):
    assert await rig.run() == []
    assert [verdict for verdict, _ in rig.findings] == [Verdict.OK] * TRIES
    calls = rig.telegram.calls
    assert {call.method for call in calls} == {
        *("getMe", "getChat", "sendMessage", "sendPhoto", "sendDocument"),
        *("editMessageText", "editMessageMedia", "deleteMessage"),
    }
    sends = [call for call in calls if call.method.startswith("send")]
    assert all(call.params["disable_notification"] for call in sends)
    photos = [call for call in sends if call.method == "sendPhoto"]
    assert [isinstance(call.params["photo"], str) for call in photos] == [False, True, True]
    assert photos[0].params["show_caption_above_media"]
    assert len(photos[2].result["caption"].encode("utf-16-le")) == 2 * 1024
    media = [call.params["media"]["media"] for call in calls if call.method == "editMessageMedia"]
    assert [name.startswith("attach://") for name in media] == [True, True, False, True]
    sent = json.dumps([call.params for call in sends], default=str)
    for feature in ("expandable", "danger", "share/url", "request_users", "remove_keyboard"):
        assert feature in sent
    assert not spec or violations(spec, calls) == []


@pytest.mark.parametrize(
    "method",
    ["getChat", "sendMessage", "sendPhoto", "sendDocument", "editMessageText", "editMessageMedia"],
)
@pytest.mark.parametrize(
    "words", ["Bad Request: SOME_NEW_Rule", "Bad Request: message can't be edited"]
)
async def test_a_refusal_is_quoted_and_the_other_tries_go_on(rig, method, words):
    rig.telegram.fault = once(method, Fault.refuse(400, words))
    [fault] = await rig.run()
    assert fault.endswith(f" ({method}): 400 {words}")
    assert [verdict for verdict, _ in rig.findings].count(Verdict.OK) == TRIES - 1
    assert rig.is_clean()


@pytest.mark.process
async def test_with_the_app_on_its_button_is_tried_too(rig):
    def refuse_the_button(_, params):
        refused = "web_app" in str(params.get("reply_markup"))
        return Fault.refuse(400, "Bad Request: BUTTON_URL_INVALID") if refused else None

    port = free_port()
    app = {"PINNACOLO_APP_URL": f"http://127.0.0.1:{port}/", "PORT": port}
    for fault, line in [
        (None, "ok   The app's button (sendMessage)\n"),
        (refuse_the_button, "FIX  The app's button (sendMessage): 400 Bad Request: BUTTON_URL"),
    ]:
        rig.telegram.fault = fault
        async with rig.command(**app) as process:
            status, output = await finish(process)
        assert (line in output, status) == (True, 1 if fault else 0), output
        assert rig.is_clean()


@pytest.mark.process
async def test_a_refusal_gives_status_1(rig):
    rig.telegram.fault = once("sendPhoto", Fault.refuse(400, "Bad Request: IMAGE_PROCESS_FAILED"))
    async with rig.command() as process:
        status, output = await finish(process)
    assert status == 1
    assert "caption above (sendPhoto): 400 Bad Request: IMAGE_PROCESS_FAILED\n" in output


async def test_new_wording_that_would_keep_the_bot_from_the_closed_strip_is_a_fault(rig):
    def reword(method, params):
        if method == "editMessageText" and "reply_markup" not in params:
            return Fault.refuse(400, "Bad Request: NO_TEXT")
        return None

    rig.telegram.fault = reword
    assert await rig.run() == ["Closed strip (editMessageText): 400 Bad Request: NO_TEXT"]


async def test_a_picture_that_cannot_be_drawn_is_a_fault(rig, monkeypatch):
    monkeypatch.setattr(pictures, "draw", lambda _: 1 / 0)
    assert "ZeroDivisionError" in (await rig.run())[0]
    assert any("Closed strip: not tried" in text for _, text in rig.findings)
    assert rig.is_clean()


@pytest.mark.parametrize(
    "words", ["400 Bad Request: chat not found", "403 Forbidden: bot was blocked"]
)
async def test_someone_out_of_reach_is_one_fault(rig, words):
    rig.anna.block()
    stranger = rig.telegram.add_phone("Ugo")
    [fault] = await rig.run(chat=rig.anna.id if "blocked" in words else stranger.id)
    assert "press Start" in fault
    assert words in fault


async def test_a_short_flood_wait_is_sat_out_and_a_long_one_reported(rig):
    short, long = once("sendPhoto", Fault.flood(1)), once("sendDocument", Fault.flood(900))
    rig.telegram.fault = lambda *call: short(*call) or long(*call)
    assert await rig.run() == ["File (sendDocument): 429 Too Many Requests: retry after 900"]


async def test_it_keeps_to_the_chats_pace(rig):
    rig.telegram.allowance = Allowance(count=21, seconds=1)
    assert await rig.run(rate=20) == []
    assert 429 not in [call.status for call in rig.telegram.calls]


async def test_it_says_what_it_could_not_delete(rig):
    rig.telegram.fault = once("deleteMessage", Fault.refuse(400, "Bad Request: NO"))
    assert await rig.run() == [
        "Deletion (deleteMessage): 400 Bad Request: NO. Delete by hand: Contact picker's removal."
    ]
    assert len(rig.anna.messages) == 2


async def test_a_lost_answer_is_owned_up_to_and_a_deletion_tried_again(rig):
    send, delete = (
        once("sendDocument", Fault.drop_after()),
        once("deleteMessage", Fault.bad_gateway()),
    )
    rig.telegram.fault = lambda *call: send(*call) or delete(*call)
    [fault] = await rig.run()
    assert fault.startswith("File (sendDocument): no answer")
    assert any("File: it may have arrived" in text for _, text in rig.findings)
    assert [bool(message.document) for message in rig.anna.messages] == [False, True]


@pytest.mark.process
@pytest.mark.parametrize(
    ("stop", "during"),
    [
        (signal.SIGINT, "sendPhoto"),
        (signal.SIGTERM, "request_users"),
        (signal.SIGINT, "deleteMessage"),
    ],
)
async def test_it_clears_up_when_stopped_in_the_middle_of_a_call(rig, stop, during):
    stopped = asyncio.Event()

    def interrupt(method, params):
        if during in f"{method} {params.get('reply_markup')}" and not stopped.is_set():
            stopped.set()
            process.send_signal(stop)
            return Fault.hang(0.2)
        return None

    rig.telegram.fault = interrupt
    async with rig.command() as process:
        status, output = await finish(process)
    assert status == 1
    assert "ok   Deletion" in output
    assert "Traceback" not in output
    assert rig.is_clean()


@pytest.mark.process
async def test_a_rejected_token_is_the_only_fault(rig):
    async with rig.command(TELEGRAM_BOT_TOKEN="1:wrong") as process:
        status, output = await finish(process)
    assert (status, output.count("FIX")) == (1, 1)
    assert "Not tried" in output


@pytest.mark.parametrize("wrong", ["@anna", "-1001234567890", "+39333", "12.5", "0", "", "9" * 30])
def test_a_bad_id_is_told_how_to_find_a_good_one(wrong):
    result = CliRunner().invoke(
        doctor, ["--chat", wrong], env={"TELEGRAM_API_URL": "http://127.0.0.1:9"}
    )
    assert result.exit_code == 2
    assert "send /admin" in result.output


@pytest.mark.http
async def test_a_running_bot_is_not_disturbed_and_its_buttons_do_nothing(club, anna, bruno):
    await club.begin(anna, bruno)
    before, findings = list(bruno.phone.messages), []
    await try_chat(
        settings_for(club.telegram.token, club.url, pinnacolo_chat_rate=0),
        bruno.phone.id,
        findings.append,
    )
    assert {verdict for verdict, _ in findings} == {Verdict.OK}
    since = len(club.telegram.calls)
    screens = [samples.styled_buttons(), *map(samples.table_after, range(3))]
    for data in {encode(b.action) for screen in screens for row in screen.keyboard for b in row}:
        assert "not from one of your tables" in await bruno.press(data, bruno.table)
    assert {call.method for call in club.telegram.calls[since:]} <= {
        "answerCallbackQuery",
        "getUpdates",
    }
    assert bruno.phone.messages == before
