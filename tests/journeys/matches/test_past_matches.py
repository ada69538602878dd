"""What results, /history, /export and /rules say about a match."""

from datetime import UTC, datetime

import pytest

from tests.support.positions import stacked_deck

DAY = 86400


async def test_names_stand_by_their_numbers_when_someone_resigns(club, anna, bruno):
    await club.begin(anna, bruno, deck=stacked_deck("9C1", "AC1"))
    await anna.tap("9♣")
    await bruno.tap("A♣")
    assert "tu 0, Bruno 15" in (await anna.say("/abbandona")).text
    await anna.tap("Sì, abbandono")
    assert bruno.last.text.splitlines()[0] == "🏆 You won: Anna resigned"
    assert "Total: you 15, Anna 0" in bruno.last.text
    assert "Totale: tu 0, Bruno 15" in anna.last.text


async def test_history_says_how_each_match_ended(club, anna, bruno):
    await club.begin(anna, bruno)
    await club.fast_forward(anna)
    winner = "Hai vinto" in anna.last.text
    await club.begin(anna, bruno)
    await bruno.resign()
    await club.begin(bruno, anna, deck=stacked_deck())
    for days in (10.1, 4):
        await club.skip(days * DAY)
    for label in ("Altro", "Chiudi la partita", "Sì, vinco"):
        await anna.tap(label)

    history = await bruno.say("/history")
    endings = [line.split(": ")[1].split(".")[0] for line in history.text.splitlines()[1:]]
    assert endings == ["lost by claim", "resigned", "lost" if winner else "won"]
    assert [b.text.split()[1] for b in history.buttons] == ["⌛", "🏳", "🏁" if winner else "🏆"]
    assert "vinta per abbandono" in (await anna.say("/storico")).text


@pytest.mark.parametrize(
    ("zone", "day", "moment"),
    [
        ("Europe/Rome", "1 Jul (CEST)", "1 Jul 01:00 CEST"),
        ("America/Lima", "30 Jun (UTC-05)", "30 Jun 18:00 UTC-05"),
    ],
)
async def test_a_date_is_the_readers_own_or_else_names_the_hosts_zone(
    club, anna, bruno, zone, day, moment
):
    ended = datetime(2099, 6, 30, 23, 0, 30, tzinfo=UTC).timestamp()
    club.clock.skipped += ended - club.clock()
    await club.restart(tz=zone)
    await club.begin(anna, bruno)
    await anna.resign()
    for command, words in (("/history", f"1. {day}:"), ("/export", f"ended on {moment},")):
        message = await bruno.say(command)
        assert words in message.text
        assert [e.unix_time for e in message.entities if e.type == "date_time"] == [ended]
        assert not any("Ju" in button.text for button in message.buttons)


async def test_export_and_rules_say_which_match(club, anna, bruno, carla):
    assert "rules of your challenges" in (await bruno.say("/rules")).text
    for other in (anna, carla):
        await club.begin(other, bruno)
    for name in ("Anna", "Carla"):
        await bruno.tap(name, await bruno.say("/games"))
        assert f"rules of your match with {name}" in (await bruno.say("/rules")).text
    for other in (carla, anna):
        await other.resign()
        assert f"Your match with {other.phone.name}" in (await bruno.say("/export")).text
