"""Each rule is told once to each player, whatever matches they have."""

import pytest

from bot.model.terms import Terms
from bot.storage.matches import Setup
from bot.usecases.matches import ending, queries
from bot.usecases.matches.play import take_turn
from bot.usecases.matches.starting import start_match
from bot.usecases.solo import computer
from engine.players.levels import Level
from engine.rules import Rules
from engine.views.topics import Topic
from tests.support.positions import move, start
from tests.usecases.conftest import ANNA, BRUNO, CARLA


@pytest.fixture
def seat(desk):
    async def seat(opponent):
        dealt = start("AS KS QS 9H AC", "9S 9C")
        return await desk.do(start_match, dealt, (ANNA, opponent), Setup())

    return seat


async def topic(desk, player_id, match_id):
    return (await desk.read(queries.table, player_id, match_id)).state.topic


async def play(desk, player_id, match_id, text):
    view, _ = await desk.read(queries.table, player_id, match_id)
    await desk.do(take_turn, player_id, match_id, view.version, move(text))


async def test_a_move_in_one_match_uses_up_no_rule_that_the_other_never_showed(desk, seat):
    first, second = await seat(BRUNO), await seat(CARLA)
    assert await topic(desk, ANNA, first) is await topic(desk, ANNA, second) is Topic.TRICKS
    await play(desk, ANNA, first, "play AS")
    assert await topic(desk, ANNA, second) is None
    await play(desk, ANNA, second, "play AS")
    assert await topic(desk, ANNA, await seat(BRUNO)) is Topic.TRUMP


async def test_a_rule_is_not_lost_with_a_match_that_ends_before_it_is_read(desk, seat):
    match_id = await seat(BRUNO)
    await play(desk, ANNA, match_id, "play AS")
    assert await topic(desk, BRUNO, match_id) is Topic.TRICKS
    await desk.do(ending.resign, ANNA, match_id)
    again = await seat(BRUNO)
    await play(desk, ANNA, again, "play AS")
    assert await topic(desk, BRUNO, again) is Topic.TRICKS


async def test_a_rule_about_a_declaration_passed_over_changes_nothing_for_the_loser(desk, seat):
    match_id = await seat(BRUNO)
    await play(desk, ANNA, match_id, "play AS")
    await play(desk, BRUNO, match_id, "play 9S")
    assert await topic(desk, ANNA, match_id) is Topic.DECLARING
    before = await desk.read(queries.table, BRUNO, match_id)
    await play(desk, ANNA, match_id, "draw")
    assert await desk.read(queries.table, BRUNO, match_id) == before
    assert before.state.topic is None


async def test_what_the_lesson_taught_is_not_told_again(desk, seat):
    lesson = await desk.do(computer.begin_tutorial, desk.players[ANNA])
    while step := (await desk.read(queries.table, ANNA, lesson)).state.lesson:
        assert await topic(desk, ANNA, lesson) is None
        await play(desk, ANNA, lesson, str(step.move))
    match_id = await seat(BRUNO)
    assert await topic(desk, ANNA, match_id) is None
    await play(desk, ANNA, match_id, "play AS")
    await play(desk, BRUNO, match_id, "play 9S")
    assert await topic(desk, ANNA, match_id) is Topic.DIS


async def test_a_warm_up_is_one_deal_and_is_begun_once(desk):
    anna = desk.players[ANNA]
    await desk.do(computer.begin, anna, Level.CLUB, Terms(Rules(), 500))
    match_id = await desk.do(computer.warm_up, anna)
    assert await desk.do(computer.warm_up, anna) == match_id
    listed = await desk.read(queries.listed, ANNA, match_id)
    assert (listed.opponent, listed.target) == ("Computer ★", 0)
