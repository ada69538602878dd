"""The lesson, what follows it, and the rules that are told in play."""

import re

import pytest

from bot.usecases.matches.learners import IDLE_SECONDS
from tests.support import tables
from tests.support.seeding import after_tricks

COURTS = {"it": "K (re), Q (regina), J (fante)", "en": "K (king), Q (queen), J (jack)"}
LEARNING = "sta imparando"


def words_in(text):
    """Cards and numbers count too."""
    return [token for token in text.split() if re.search(r"\w", token)]


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("language", COURTS)
async def test_the_lesson_is_short_and_leads_to_a_real_match(club, language, pictures):
    await club.restart(pinnacolo_pictures=pictures)
    zoe = club.person("Zoe", language)
    welcome = await zoe.say("/start")
    await zoe.tap(welcome.buttons[0], welcome)
    read, tapped = [], []
    while zoe.to_move:
        [pointed] = (button for button in zoe.table.buttons if "👉" in button.text)
        read.append(zoe.table.text)
        tapped.append(pointed.text)
        await zoe.tap(pointed, zoe.table)
    shown = words_in(" ".join([*read, zoe.last.text]))
    assert len(tapped) <= 8
    assert any(map(tables.POINTS.search, tapped[:3]))
    assert len(shown) <= 250
    assert " ".join(words_in(COURTS[language])) in " ".join(shown)

    await zoe.tap(zoe.last.buttons[0], zoe.last)
    await club.until(lambda: zoe.to_move)
    playing = "SELECT player_id FROM seats WHERE NOT finished AND player_id <= 0"
    assert club.sql(playing) == [(-2,)]


async def test_the_lesson_keeps_to_its_script_waits_and_leaves_no_record(club, bruno):
    await bruno.say("/tutorial")
    stray = next(button for button in tables.cards(bruno.table) if "👉" not in button.text)
    assert "👉" in await bruno.tap(stray, bruno.table)
    await club.play(bruno, taps=2)
    await club.skip(8 * 86400)
    await bruno.say("/tutorial")
    assert await club.play(bruno) == 3
    assert not bruno.alerts
    assert not (await bruno.say("/history")).buttons
    assert (await bruno.say("/export")).document is None
    assert "first finished match" in (await bruno.say("/stats")).text
    assert (await bruno.say("/start")).buttons[0].text == "Challenge someone"


async def test_a_guest_is_seen_to_learn_and_comes_back_to_the_challenge(club, anna, bruno):
    code, card = await anna.challenge(), anna.last
    await bruno.say(f"/start {code}")
    assert LEARNING not in card.text
    await bruno.tap("Learn")
    assert LEARNING in card.text
    assert "Bruno" not in card.text
    await club.play(bruno)
    assert LEARNING not in card.text
    assert not anna.alerts
    assert "Now you can play, and Anna is waiting" in bruno.last.text
    assert not [label for label in tables.labels(bruno.last) if "Learn" in label]

    await bruno.tap("Try the computer first", bruno.last)
    await club.fast_forward(bruno)
    await bruno.tap("Accept", bruno.last)
    assert anna.tables


@pytest.mark.parametrize("way", ["idle", "resigned", "declined"])
async def test_a_guest_who_leaves_the_lesson_is_no_longer_learning(club, anna, bruno, way):
    code = await anna.challenge()
    await bruno.tap("Learn", await bruno.say(f"/start {code}"))
    await club.skip(IDLE_SECONDS - 10)
    await club.play(bruno, taps=1)
    await club.skip(IDLE_SECONDS - 10)
    assert LEARNING in anna.last.text
    if way == "idle":
        await club.skip(20)
    else:
        await (bruno.resign() if way == "resigned" else bruno.tap("Decline"))
    assert LEARNING not in anna.last.text
    await club.play(bruno, taps=1)
    assert (LEARNING in anna.last.text) == (way == "idle")


async def test_a_lesson_that_was_left_waits_for_nobody(club, anna, bruno):
    await bruno.say("/tutorial")
    await club.begin(anna, bruno)
    if tables.my_turn(table := bruno.tables[-1]):
        await bruno.tap(tables.cards(table)[0], table)
    assert not [label for label in tables.labels(bruno.tables[-1]) if "Next match" in label]
    listing = await bruno.say("/games")
    assert not tables.YOUR_TURN.search(str(tables.labels(listing)))
    await bruno.tap("Go on", listing)
    assert "🎓" in bruno.last.text


async def test_each_rule_is_told_once_and_stays_until_the_next_move(club, anna, bruno):
    await club.begin(anna, bruno)
    told = []
    while anna.to_move or bruno.to_move:
        if rules := re.findall("🎓.*", bruno.table.text):
            assert bruno.to_move
            assert "❗" not in bruno.table.text
            told += rules
            assert rules[0] in (await bruno.say("/games")).text
        await club.play(anna, bruno, taps=1)
    assert "K\xa0(king)" in told[0]
    assert len(told) == len(set(told)) >= 8

    await club.begin(anna, bruno)
    await club.play(anna, taps=1)
    assert not [rule for rule in told if rule in bruno.table.text]


async def test_the_first_trick_13_has_its_announcement_next_to_the_buttons(club):
    await club.restart(pinnacolo_pictures=True)
    zoe, first_time = club.person("Zoe"), []
    for _ in range(2):
        await zoe.tap("Beginner", await zoe.say("/computer"))
        await club.fast_forward(zoe, until=lambda m: after_tricks(12)(m) and m.deals[0].late)
        await club.until(lambda: zoe.to_move)
        assert zoe.table.text.count("follow suit") == 1
        first_time.append(zoe.table.text.splitlines()[-1].startswith("Trump"))
        await club.play(zoe, taps=1)
        await zoe.resign()
        await club.skip(600)
    assert first_time == [True, False]


async def test_a_match_accepted_during_the_lesson_comes_back_after_it(anna, bruno):
    await bruno.say(f"/start {await anna.challenge()}")
    for label in ("Learn", "👉", "👉", "Accept", "👉", "👉", "👉"):
        await bruno.tap(label)
    assert bruno.last is bruno.table
    assert "Anna" in bruno.table.text
