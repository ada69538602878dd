"""Reminders, nudges, remarks, and moving between matches."""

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
        await person.tap(person.table.buttons[-1], person.table)
        await person.tap("💬", person.table)
    return await person.tap(label, person.table)


async def test_reminders_come_silently_after_1_3_and_7_days_then_stop(club, anna, bruno):
    seen = []
    for days in (0.9, 0.2, 1.8, 0.2, 3.8, 0.2, 2.8):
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
    await from_menu(anna, "Avvisa")
    assert bruno.table.alerted
    assert "A nudge from Anna" in bruno.table.text
    await club.skip(DAY - 1)
    assert "una volta al giorno" in await from_menu(anna, "Avvisa")
    await club.skip(2)
    await from_menu(anna, "Avvisa")
    assert len(bruno.alerts) == 3


async def test_a_remark_rides_on_the_table_until_the_reader_moves(anna, bruno):
    sent = len(bruno.received)
    await from_menu(anna, "Bella presa!")
    assert "Anna: “Nice trick!”" in bruno.table.text
    assert len(bruno.received) == sent
    await bruno.tap("A♣")
    assert "Nice trick" not in bruno.table.text


async def test_a_muted_remark_gets_the_same_true_answer_as_one_that_is_shown(anna, bruno):
    shown = await from_menu(anna, "Grazie!")
    await bruno.switch("remarks")
    assert await from_menu(anna, "Grazie!") == shown
    assert "se riceve le battute" in shown
    assert "Thanks" not in bruno.table.text


async def test_a_nudge_gets_the_same_true_answer_once_the_bot_is_blocked(club, anna, bruno):
    delivered = await from_menu(anna, "Avvisa")
    bruno.phone.block()
    await club.skip(DAY + 1)
    assert await from_menu(anna, "Avvisa") == delivered
    assert delivered.startswith("Provo ad avvisare Bruno")


async def test_nothing_reaches_someone_who_has_blocked_the_sender(club, anna, bruno):
    await bruno.tap("Block", await bruno.open(await anna.say("/sfida")))
    alerts = len(bruno.alerts)
    assert "Provo ad avvisare" in await from_menu(anna, "Avvisa")
    assert "se riceve" in await from_menu(anna, "Grazie!")
    assert len(bruno.alerts) == alerts
    assert "Thanks" not in (await bruno.say("/games")).text


async def test_after_a_move_a_button_leads_to_the_next_waiting_match(club, anna, bruno, carla):
    await club.begin(anna, carla, deck=stacked_deck("9D1", "AD1"))
    await club.begin(anna, club.person("Dario"), deck=stacked_deck("9S1", "AS1"))
    await anna.tap("9♠", anna.last)
    await anna.tap("Prossima partita (1)", anna.last)
    assert "cominci tu, contro Carla" in anna.last.text
