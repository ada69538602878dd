"""Ending a match whose other player has gone silent. The use cases' tests have each timing."""

import asyncio
from datetime import datetime

import pytest

from bot.playground import Fault
from tests.support import tables
from tests.support.ports import free_port
from tests.support.positions import stacked_deck

DAY = 86400
TOO_SOON = "solo dopo 14 giorni"


@pytest.fixture(autouse=True)
async def match_id(club, anna, bruno):
    """Anna has led 9♣, and waits. With A♣ Bruno would win, and have a marriage to declare."""
    await club.begin(anna, bruno, deck=stacked_deck("9C1 9C2", "AC1 AC2 KS1 QS1"))
    await club.skip(130)
    await anna.tap("9♣")
    return club.sql("SELECT id FROM matches")[0][0]


async def pass_days(club, days):
    """With the bot running all along."""
    for _ in range(int(days // 2)):
        await club.skip(2 * DAY)
    await club.skip(days % 2 * DAY)


async def be_down(club, days):
    await club.stop()
    club.clock.skipped += days * DAY
    await club.start()


async def ask_to_claim(anna):
    await anna.tap("Altro")
    await anna.tap("Chiudi la partita…")
    return anna.last


def is_open(anna):
    return "non gioca da almeno 14 giorni" in anna.table.text


async def check_two_days_are_left(club, anna):
    await pass_days(club, 1.9)
    assert not is_open(anna)
    await pass_days(club, 0.2)
    assert is_open(anna)


async def test_a_warning_rings_four_days_ahead_even_with_reminders_off(club, anna, bruno):
    await bruno.switch("Reminders")
    await pass_days(club, 9.9)
    assert "still waiting for you" not in bruno.table.text
    await pass_days(club, 0.2)
    assert "without one, Anna may claim" in bruno.table.text
    assert bruno.table is bruno.last
    assert bruno.table.alerted

    await pass_days(club, 3.8)
    assert not is_open(anna)
    before = anna.table
    await pass_days(club, 0.2)
    assert is_open(anna)
    assert (anna.table is before, anna.table.alerted) == (False, True)
    assert "Until you do, Anna may claim the win" in bruno.table.text


async def test_a_claim_asks_first(club, anna, bruno, match_id):
    await pass_days(club, 14.1)
    await anna.tap("No, aspetto", await ask_to_claim(anna))
    assert bruno.to_move
    await anna.tap("Sì, vinco", await ask_to_claim(anna))
    await club.restart()
    assert "Anna wins by claim" in bruno.last.text
    assert bruno.last.text.endswith("you 0, Anna 1\nYou lost this time")
    assert "over" in await bruno.press(f"score:{match_id}", bruno.last)


async def test_the_waiting_player_may_call_it_off_instead(club, anna, bruno, match_id):
    await pass_days(club, 14.1)
    await anna.press(f"off:{match_id}", anna.table)  # As More had it in an earlier release.
    assert bruno.to_move
    await anna.tap("Annullo", anna.last)
    assert "called off" in bruno.last.text
    assert bruno.last.text.endswith("you 0, Anna 0")


async def test_it_is_refused_too_soon_and_while_the_opponent_is_here(club, anna, bruno, match_id):
    for code in ("claim", "claim!", "off"):
        assert TOO_SOON in await anna.press(f"{code}:{match_id}", anna.table)
    await pass_days(club, 14.1)
    question = await ask_to_claim(anna)
    await bruno.tap("Score")
    assert "ultime 24 ore" in await anna.tap("Sì, vinco", question)
    assert tables.labels(await ask_to_claim(anna)) == ["Abbandona…", "No, aspetto ancora"]


async def test_a_late_move_takes_the_claim_away(club, anna, bruno):
    await pass_days(club, 15)
    question = await ask_to_claim(anna)
    await bruno.tap(next(b for b in tables.cards(bruno.table) if "♣" not in b.text), bruno.table)
    answer = await anna.tap("Sì, vinco", question)
    assert answer == question.text == "Nel frattempo ha giocato, quindi la partita continua."
    assert "still waiting for you" not in bruno.table.text
    assert not is_open(anna)


@pytest.mark.troubled
async def test_the_three_days_run_from_when_the_warning_arrives(club, anna, bruno):
    await pass_days(club, 9)
    club.telegram.fault = lambda _, sent: (
        Fault.refuse(502, "Bad Gateway")
        if str(sent.get("chat_id")) == str(bruno.phone.id)
        else None
    )
    for _ in range(3):
        await club.skip(3.5 * DAY)
        assert club.sql("SELECT 1 FROM seats WHERE claim_at > :t", t=club.clock())
    assert "still waiting for you" not in bruno.table.text
    club.telegram.fault = None
    await pass_days(club, 0.5)
    assert "still waiting for you" in bruno.table.text
    await pass_days(club, 2.9)
    assert not is_open(anna)
    await pass_days(club, 0.2)
    assert is_open(anna)


async def test_blocking_the_bot_holds_up_no_claim_but_coming_back_earns_the_warning(
    club, anna, bruno
):
    bruno.phone.block()
    await pass_days(club, 14.1)
    question = await ask_to_claim(anna)
    bruno.phone.unblock()
    await club.settle()
    assert "still waiting for you" in bruno.table.text
    assert bruno.table.alerted
    await pass_days(club, 2.9)
    assert not is_open(anna)
    assert TOO_SOON in await anna.tap("Sì, vinco", question)
    await pass_days(club, 0.2)
    assert is_open(anna)


async def test_the_warnings_date_moves_with_an_outage(club, bruno):
    def date(days_ahead):
        day = datetime.fromtimestamp(club.clock() + days_ahead * DAY).astimezone()
        return f"from {day.day} {day:%b} {day:%H}:"

    await pass_days(club, 10.1)
    await be_down(club, 15)
    assert date(3.9) in bruno.table.text


async def test_time_that_the_bot_was_down_does_not_count(club, anna, match_id):
    await pass_days(club, 12)
    await be_down(club, 15)
    assert TOO_SOON in await anna.press(f"claim!:{match_id}", anna.table)
    await check_two_days_are_left(club, anna)


async def test_nor_does_time_that_its_computer_slept(club, anna):
    await pass_days(club, 12)
    club.clock.slept += 15 * DAY
    await club.settle()
    await check_two_days_are_left(club, anna)


async def test_nor_time_that_it_could_not_reach_telegram(club, anna):
    await pass_days(club, 12)
    club.telegram.fault = lambda method, _: (
        Fault.refuse(502, "Bad Gateway") if method == "getUpdates" else None
    )
    await anna.say("/aiuto")  # Ends the long poll that is under way.
    await club.skip(15 * DAY)
    club.telegram.fault = None
    await club.wait(1)
    await anna.say("/partite")
    await check_two_days_are_left(club, anna)


@pytest.mark.troubled
@pytest.mark.parametrize("fault", ["offline", "unreachable"])
async def test_nor_time_that_a_webhook_was_cut_off(club, anna, fault):
    async def ask_again():
        """It asks Telegram once a minute whether any update is stuck."""
        asked = len(club.calls("getWebhookInfo"))
        for _ in range(3):
            asyncio.get_running_loop().jump(20)
            await club.settle()
        assert len(club.calls("getWebhookInfo")) == asked + 1

    async def listen(port):
        await club.restart(
            pinnacolo_webhook_url=f"http://127.0.0.1:{public}/hook",
            pinnacolo_webhook_secret="123",
            pinnacolo_listen="127.0.0.1",
            port=port,
        )

    public = free_port()
    await pass_days(club, 12)
    await listen(public if fault == "offline" else free_port())
    if fault == "offline":
        club.telegram.fault = lambda *_: Fault.refuse(502, "Bad Gateway")
    else:
        await anna.say("/aiuto")
    await ask_again()
    await club.skip(15 * DAY)
    assert not club.sql("SELECT 1 FROM uptime WHERE seen_at > :t", t=club.clock() - DAY)
    club.telegram.fault = None
    await listen(public)
    await club.wait(1)
    await ask_again()
    await check_two_days_are_left(club, anna)
