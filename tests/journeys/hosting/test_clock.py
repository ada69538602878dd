"""The bot's clock steps back, and Telegram's does not."""

import pytest

from bot.playground import Fault
from tests.support.positions import stacked_deck


@pytest.mark.parametrize("seconds", [20, 3600, 400 * 86400])
@pytest.mark.parametrize("restarting", [False, True])
async def test_play_goes_on(club, anna, bruno, seconds, restarting):
    await club.begin(anna, bruno)
    await club.restart(pinnacolo_chat_rate=1)
    for _ in range(3):
        await bruno.say("/rules")
    assert club.sql("SELECT 1 FROM chats WHERE ready_at > :now", now=club.clock())
    club.clock.skipped -= seconds
    if restarting:
        await club.restart()
    await bruno.say("/help")
    await club.wait(5)
    assert any("How to play" in message.text for message in bruno.phone.messages)
    for _ in range(4):
        assert await club.play(anna, bruno, taps=1)
        await club.wait(1)


async def test_a_step_while_a_message_is_on_its_way_silences_nobody(club, bruno):
    await club.restart(pinnacolo_chat_rate=20)
    await bruno.say("/start")

    def step(method, _):
        club.clock.skipped -= 3600 * (method == "sendMessage")

    club.telegram.fault = step
    await bruno.say("/help")
    club.telegram.fault = None
    for _ in range(2):
        await club.wait(0.1)
        before = bruno.last
        assert await bruno.say("/stats") is not before
        assert bruno.last.from_bot


async def test_a_wait_that_telegram_asked_for_does_not_grow(club, bruno):
    refusals = [Fault.flood(100)]
    club.telegram.fault = lambda m, _: refusals.pop() if refusals and m == "sendMessage" else None
    await bruno.say("/start")
    assert not bruno.received
    await club.skip(-3600)
    assert "Hello" in bruno.last.text


async def test_an_alert_that_was_waiting_is_not_an_hour_late(club, anna, bruno):
    await club.begin(anna, bruno, deck=stacked_deck("9C1 9C2", "AC1 AC2"))
    await anna.tap("9♣")
    assert not bruno.alerts
    await club.skip(-3600)
    assert bruno.alerts


async def test_a_clock_that_was_far_ahead_opens_no_claim_once_it_is_put_right(club, anna, bruno):
    await club.skip(100 * 86400)
    assert club.sql("SELECT 1 FROM uptime WHERE seen_at > :t", t=club.clock() - 60)
    await club.stop()
    club.clock.skipped = 0
    await club.start()
    await club.begin(anna, bruno)
    await club.skip(86400 + 1)
    assert club.sql("SELECT claim FROM seats") == [(None,), (None,)]
