"""A tournament's rounds against the clock."""

import re

import pytest

from bot.playground import Fault
from tests.support import tables
from tests.support.circle import Circle

HOUR, DAY = 3600, 86400


async def test_the_slower_player_loses_by_holding_a_match_up_after_a_warning(club, circle):
    card = await circle.hold()
    (slow, quick), (absent, waiting) = circle.pairs()
    await club.skip(2 * DAY)
    await club.play(slow, taps=1)
    assert not slow.has_read("running out")
    await club.skip(7 * HOUR)
    warning = quick.alerts[-1].params["text"]
    assert re.search(
        rf"running out.*So far: you 7 hours, {slow.phone.name} 48 hours", warning, re.S
    )
    assert "show that you are here" in waiting.last.text
    for person in (waiting, quick):
        await person.tap("Go to my table")
    await club.skip(17 * HOUR + 1)
    assert f"{waiting.phone.name} beats {absent.phone.name} by walkover" in card.text
    assert (absent.has_read("by walkover"), absent.has_read("called off")) == (True, False)
    # The quicker player cannot win by sitting on the turn.
    assert "Extra time, until" in card.text
    assert "Make each move within 9 hours" in slow.alerts[-1].params["text"]
    while not slow.to_move:
        await club.play(quick, taps=1)
    await club.skip(8.9 * HOUR)
    assert "Extra time" in card.text
    await club.skip(0.2 * HOUR)
    assert f"{quick.phone.name} beats {slow.phone.name} on time" in card.text
    assert club.sql("SELECT one_sided FROM results ORDER BY number") == [(True,), (False,)]
    assert any("wins</b> on time" in call.params["text"] for call in slow.alerts)
    assert "lost on time" in (await slow.say("/history")).text
    assert "Round 2 of 3" in card.text


async def test_a_clock_that_was_wrong_for_a_moment_leaves_the_deadline_and_the_times(club, circle):
    card = await circle.hold()
    mover, _ = circle.pairs()[0]
    await club.skip(DAY)
    before = card.text
    for step in (30 * DAY, -30 * DAY):
        club.clock.slept += step
        await club.wait(5)
    assert card.text == before
    assert "My clock was wrong" in mover.alerts[-1].params["text"]
    await club.skip(1.3 * DAY)
    assert mover.has_read("So far: you 55 hours")


@pytest.mark.troubled
async def test_a_round_waits_while_a_players_cards_cannot_be_sent(club, circle):
    card = await circle.hold(start=False)
    club.telegram.fault = lambda method, _: Fault.refuse() if method == "sendMessage" else None
    await circle.people[0].tap("Start", card)
    pairs = circle.pairs()
    for _ in range(3):
        await club.skip(2 * DAY)
    club.telegram.fault = None
    await club.delivered()
    await club.skip(2.3 * DAY)
    assert circle.pairs() == pairs
    assert pairs[0][0].has_read("So far: you 55 hours")


async def test_a_tournament_that_nobody_plays_ends_by_itself(club):
    circle = await Circle.of(club, 6)
    card = await circle.hold()
    for _ in range(10):
        await club.skip(3 * DAY)
    assert club.sql("SELECT state FROM tournaments") == [("finished",)]
    assert not any(person.tables for person in circle.people)
    dropped = [person for person in circle.people if person.has_read("so you are out")]
    assert 0 < len(dropped) == card.text.count("(out)")
    assert "no winner" in card.text
    assert club.sql("SELECT DISTINCT won FROM standings") == [(0,)]
    assert all(person.has_read("running out") for person in circle.people)


async def test_time_that_the_bot_was_away_counts_against_nobody(club, circle):
    await circle.hold()
    [(deadline,)], pairs = club.sql("SELECT deadline FROM tournaments"), circle.pairs()
    await club.stop()
    club.clock.skipped += 2.5 * DAY
    await club.start()
    assert pairs[0][0].has_read("There is more time")
    await club.skip(2.3 * DAY)
    assert club.sql("SELECT deadline FROM tournaments")[0][0] >= deadline + 2.5 * DAY
    assert circle.pairs() == pairs
    assert pairs[0][0].has_read("So far: you 55 hours")


async def test_a_tap_made_in_an_outage_is_not_charged_for_it(club, circle):
    await circle.hold()
    mover, _ = circle.pairs()[0]
    await club.stop()
    club.clock.skipped += 2 * DAY
    mover.phone.press(mover.table, tables.choose(mover.table, club.whim).data)
    await club.start()
    [(used,)] = club.sql(f"SELECT time_used FROM seats WHERE player_id = {mover.phone.id}")
    assert (len(club.moves()), used < HOUR) == (1, True)


async def test_a_slow_player_who_does_play_is_never_dropped(club):
    circle = await Circle.of(club, 4)
    card = await circle.hold()
    for _ in range(2):
        for pair in circle.pairs():
            await club.play(*pair, taps=3)
        await club.skip(2.5 * DAY)
        await club.skip(0.6 * DAY)
    assert (card.text.count("on time"), len(circle.pairs())) == (4, 2)


async def test_a_round_is_extended_once_for_each_deadline_shown(club, circle):
    anna, bruno, *_ = circle.people
    card = await circle.hold()
    await anna.tap("Organise", card)
    own, before = anna.last, card.text
    extend = own.buttons[0]
    await anna.tap(extend, own)
    assert "deadline has changed" in await anna.tap(extend, own)
    assert card.text != before
    assert "There is more time" in bruno.last.text
    for _ in range(8):
        await anna.tap("3 days more", own)
    assert "30 days away" in await anna.tap("3 days more", own)
    await club.stop()
    club.clock.skipped += 9 * DAY
    await club.start()
    await club.skip(29 * DAY)
    assert len(circle.pairs()) == 2
    assert not any(person.has_read("may claim the win") for person in circle.people)
