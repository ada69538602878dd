"""Reminders, nudges, claims, remarks, and moving between matches."""

import pytest

from tests.support import tables
from tests.support.positions import stacked_deck

DAY = 86400


@pytest.fixture(autouse=True)
async def waiting_for_bruno(club, anna, bruno):
    await club.begin(anna, bruno, deck=stacked_deck("9C1 9C2", "AC1 AC2"))
    await club.skip(130)
    await anna.tap("9♣")


def reminders(person):
    return [call for call in person.received if "Reminder" in call.params["text"]]


async def from_menu(person, label):
    if tables.cards(person.table):
        await person.tap(person.table.keyboard[4][2], person.table)
    return await person.tap(label, person.table)


async def test_reminders_come_silently_after_1_3_and_7_days_then_stop(club, anna, bruno):
    seen = []
    for days in (0.9, 0.2, 1.8, 0.2, 3.8, 0.2, 40):
        await club.skip(days * DAY)
        seen.append(len(reminders(bruno)))
    assert seen == [0, 1, 1, 2, 2, 3, 3]
    assert len(bruno.alerts) == 1
    assert bruno.to_move
    assert anna.tables


async def test_reminders_that_fell_due_while_the_bot_was_down_are_sent_once(club, bruno):
    await club.stop()
    club.clock.skipped += 4 * DAY
    await club.start()
    await club.skip(3600)
    assert len(reminders(bruno)) == 1


async def test_reminders_can_be_turned_off(club, bruno):
    await bruno.switch("Reminders")
    await club.skip(2 * DAY)
    assert not reminders(bruno)


async def test_a_nudge_rings_once_a_day(club, anna, bruno):
    await from_menu(anna, "Sollecita")
    assert bruno.table.alerted
    assert "A nudge from Anna" in bruno.table.text
    assert "una volta al giorno" in await from_menu(anna, "Sollecita")
    await club.skip(DAY + 1)
    await from_menu(anna, "Sollecita")
    assert len(bruno.alerts) == 3


@pytest.mark.parametrize(
    ("label", "told", "record"),
    [("Vinco a tavolino", "Anna wins by claim", "Anna 1"), ("Annullo", "called off", "Anna 0")],
)
async def test_after_14_silent_days_the_waiting_player_decides(
    club, anna, bruno, label, told, record
):
    match_id = anna.find("Punti")[1].data.split(":")[1]
    await club.skip(13.9 * DAY)
    assert "solo dopo 14 giorni" in await anna.press(f"claim:{match_id}", anna.table)
    await club.skip(0.2 * DAY)
    assert "non gioca da 14 giorni" in anna.table.text
    assert "only after 14 days" in await bruno.press(f"claim:{match_id}", bruno.table)
    await from_menu(anna, label)
    await club.restart()
    assert told in bruno.last.text
    assert bruno.last.text.endswith(f"you 0, {record}")
    assert "over" in await bruno.press(f"score:{match_id}", bruno.last)


async def test_a_late_move_takes_the_claim_away(club, anna, bruno):
    await club.skip(15 * DAY)
    await anna.tap("Altro")
    claim = anna.find("Vinco a tavolino")[1].data
    await bruno.tap("A♣")
    assert "solo dopo 14 giorni" in await anna.press(claim, anna.table)


async def test_a_remark_rides_on_the_table_until_the_reader_moves(anna, bruno):
    sent = len(bruno.received)
    await from_menu(anna, "Bella presa!")
    assert "Anna: “Nice trick!”" in bruno.table.text
    assert len(bruno.received) == sent
    await bruno.tap("A♣")
    assert "Nice trick" not in bruno.table.text


async def test_remarks_can_be_muted(anna, bruno):
    await bruno.switch("remarks")
    await from_menu(anna, "Grazie!")
    assert "Thanks" not in bruno.table.text


async def test_after_a_move_a_button_leads_to_the_next_waiting_match(club, anna, bruno, carla):
    await club.begin(anna, carla, deck=stacked_deck("9D1", "AD1"))
    await club.begin(anna, club.person("Dario"), deck=stacked_deck("9S1", "AS1"))
    await anna.tap("9♠", anna.last)
    await anna.tap("Prossima partita (1)", anna.last)
    assert "apri tu contro Carla" in anna.last.text
