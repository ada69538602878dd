"""Ending a match whose other player has gone silent: never unwarned, and never for an outage."""

import pytest

from bot.playground import Fault
from tests.support import tables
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
    for _ in range(int(days)):
        await club.skip(DAY)
    await club.skip(days % 1 * DAY)
    await club.until(
        lambda: club.sql("SELECT 1 FROM uptime WHERE seen_at > :t", t=club.clock() - 301)
    )
    await club.settle()


async def be_down(club, days):
    await club.stop()
    club.clock.skipped += days * DAY
    await club.start()
    await pass_days(club, 0)


async def ask_to_claim(anna):
    await anna.tap("Altro")
    await anna.tap("Vinco a tavolino…")
    return anna.last


def is_open(anna):
    return "non gioca da almeno 14 giorni" in anna.table.text


async def test_a_warning_rings_four_days_ahead_even_with_reminders_off(club, anna, bruno):
    await bruno.switch("Reminders")
    await pass_days(club, 9.9)
    assert "could lose" not in bruno.table.text
    await pass_days(club, 0.2)
    assert "You could lose this match. Unless you play, Anna may claim" in bruno.table.text
    assert bruno.table is bruno.last
    assert bruno.table.alerted

    await pass_days(club, 3.8)
    assert not is_open(anna)
    before = anna.table
    await pass_days(club, 0.2)
    assert is_open(anna)
    assert anna.table is not before
    assert "Anna may already claim the win" in bruno.table.text


async def test_a_claim_asks_first(club, anna, bruno, match_id):
    await pass_days(club, 14.1)
    await anna.tap("No, aspetto", await ask_to_claim(anna))
    assert bruno.to_move
    await anna.tap("Sì, vinco", await ask_to_claim(anna))
    await club.restart()
    assert "Anna wins by claim" in bruno.last.text
    assert bruno.last.text.endswith("you 0, Anna 1")
    assert "over" in await bruno.press(f"score:{match_id}", bruno.last)


async def test_the_waiting_player_may_call_it_off_instead(club, anna, bruno):
    await pass_days(club, 14.1)
    for label in ("Altro", "Annullo"):
        await anna.tap(label)
    assert "called off" in bruno.last.text
    assert bruno.last.text.endswith("you 0, Anna 0")


@pytest.mark.parametrize("code", ["claim", "claim!", "off"])
async def test_it_is_refused_too_soon_and_to_the_silent_player(club, anna, bruno, match_id, code):
    await pass_days(club, 13.9)
    assert TOO_SOON in await anna.press(f"{code}:{match_id}", anna.table)
    await pass_days(club, 0.2)
    assert "only after 14 days" in await bruno.press(f"{code}:{match_id}", bruno.table)


async def test_a_late_move_takes_the_claim_away(club, anna, bruno):
    await pass_days(club, 15)
    question = await ask_to_claim(anna)
    await bruno.tap(next(b for b in tables.cards(bruno.table) if "♣" not in b.text), bruno.table)
    assert TOO_SOON in await anna.tap("Sì, vinco", question)
    assert "could lose" not in bruno.table.text
    assert not is_open(anna)


async def test_someone_who_has_just_passed_a_declaration_is_here(club, anna, bruno):
    await bruno.tap("A♣")
    await pass_days(club, 14.1)
    question = await ask_to_claim(anna)
    await bruno.tap("No declaration")
    assert "ultime 24 ore" in await anna.tap("Sì, vinco", question)
    assert bruno.to_move

    await pass_days(club, 1.1)
    await anna.tap("Sì, vinco", question)
    assert "Anna wins by claim" in bruno.last.text


async def test_however_late_the_warning_three_days_follow_it(club, anna, bruno):
    await club.skip(20 * DAY)
    assert "could lose" in bruno.table.text
    await pass_days(club, 2.9)
    assert not is_open(anna)
    await pass_days(club, 0.2)
    assert is_open(anna)


@pytest.mark.parametrize("before", [1, 12])
async def test_time_that_the_bot_was_down_does_not_count(club, anna, match_id, before):
    await pass_days(club, before)
    await be_down(club, 15)
    assert TOO_SOON in await anna.press(f"claim!:{match_id}", anna.table)
    await pass_days(club, 13.9 - before)
    assert not is_open(anna)
    await pass_days(club, 0.2)
    assert is_open(anna)


async def test_nor_does_time_that_it_could_not_reach_telegram(club, anna):
    def fetches(status):
        return sum(call.status == status for call in club.calls("getUpdates"))

    await pass_days(club, 12)
    club.telegram.fault = lambda method, _: (
        Fault.refuse(502, "Bad Gateway") if method == "getUpdates" else None
    )
    anna.phone.send("/aiuto")  # Ends the long poll that is under way.
    await club.until(lambda: fetches(502) > 1)
    club.clock.skipped += 15 * DAY
    refused = fetches(502)
    await club.until(lambda: fetches(502) > refused)
    club.telegram.fault = None
    await anna.say("/partite")
    await pass_days(club, 0)
    await pass_days(club, 1.9)
    assert not is_open(anna)
    await pass_days(club, 0.2)
    assert is_open(anna)
