"""Use cases say what changed, and front ends decide what to do about it."""

import asyncio

import pytest

from bot.model.built_in import COMPUTERS
from bot.model.changes import MatchEnded, MatchStarted, Moved, SeatChanged
from bot.model.match_kinds import Kind
from bot.storage import live_scores as scores
from bot.storage import matches, seats
from bot.storage.matches import Setup
from bot.usecases.circles import live_scores as scoreboard
from bot.usecases.matches import damage, ending, presence
from bot.usecases.matches.play import take_turn
from bot.usecases.matches.player_match import match_of
from bot.usecases.matches.starting import start_match
from bot.usecases.solo import computer
from engine.match import Match
from engine.moves import Draw, parse_move
from engine.players.levels import Level
from engine.rules import Rules
from tests.support.positions import stacked_deck
from tests.usecases.conftest import ANNA, BRUNO

ANNA_LEADS = Match(Rules()).deal(1, stacked_deck("AS1 KS1 QS1", "9S1"))


@pytest.fixture
def followed(database):
    """Returns the changes since it was last called, by their repr, which names their kind."""
    heard = []
    database.followers.append(heard.append)

    async def news():
        await asyncio.sleep(0)
        return [repr(heard.pop(0)) for _ in list(heard)]

    return news


def said(*changes):
    return list(map(repr, changes))


async def play(desk, player, match_id, move):
    version = (await desk.do(match_of, player, match_id)).view.version
    await desk.do(take_turn, player, match_id, version, move)


@pytest.mark.parametrize(("asked_by", "cause"), [(ANNA, "move"), (BRUNO, "alert"), (None, "alert")])
async def test_the_first_to_move_is_alerted_unless_they_asked_for_the_match(
    desk, followed, asked_by, cause
):
    match_id = await desk.do(start_match, ANNA_LEADS, (ANNA, BRUNO), Setup(), asked_by=asked_by)
    assert await followed() == said(
        MatchStarted(match_id, (ANNA, BRUNO), Kind.FRIENDLY),
        SeatChanged(match_id, ANNA, cause),
        SeatChanged(match_id, BRUNO, "move"),
    )


async def test_a_declaration_passed_over_is_no_news_for_the_opponent(desk, followed):
    match_id = await desk.do(start_match, ANNA_LEADS, (ANNA, BRUNO), Setup())
    await play(desk, ANNA, match_id, parse_move("play AS1"))
    await play(desk, BRUNO, match_id, parse_move("play 9S1"))
    await followed()
    await play(desk, ANNA, match_id, Draw())
    assert await followed() == said(Moved(match_id, ANNA))


async def test_without_the_chat_nothing_is_queued_for_it(desk):
    match_id = await desk.do(start_match, ANNA_LEADS, (ANNA, BRUNO), Setup())
    await play(desk, ANNA, match_id, parse_move("play AS1"))
    await desk.do(ending.resign, BRUNO, match_id)
    rows = await desk.rows()
    assert (len(rows["moves"]), rows["deliveries"], rows["live_messages"]) == (1, [], [])


async def test_followers_hear_only_of_what_has_been_committed(desk, followed):
    async def resign_then(tx, outcome):
        await ending.resign(tx, ANNA, match_id)
        assert await followed() == []
        return 1 / outcome

    match_id = await desk.do(start_match, ANNA_LEADS, (ANNA, BRUNO), Setup())
    await followed()
    with pytest.raises(ZeroDivisionError):
        await desk.do(resign_then, 0)
    assert await followed() == []
    await desk.do(resign_then, 1)
    assert await followed() == said(MatchEnded(match_id, ANNA, BRUNO, "resigned", Kind.FRIENDLY))


async def test_a_follower_that_fails_harms_neither_the_commit_nor_the_others(desk, followed):
    desk.database.followers.insert(0, lambda _: 1 / 0)
    match_id = await desk.do(start_match, ANNA_LEADS, (ANNA, BRUNO), Setup())
    assert repr(MatchStarted(match_id, (ANNA, BRUNO), Kind.FRIENDLY)) in await followed()


async def test_what_another_worker_has_just_done_is_not_done_again(desk, followed):
    match_id = await desk.do(start_match, ANNA_LEADS, (ANNA, BRUNO), Setup())
    await desk.do(scores.note_change, match_id)
    for first, second in (scores.take, scoreboard.show), (matches.set_aside, damage.set_aside):
        assert await desk.do(first, match_id)
        await followed()
        await desk.do(second, match_id)
        assert await followed() == []


async def test_a_hint_reaches_the_chat_of_someone_who_left_the_app_while_it_was_thought_out(desk):
    pair, setup = (ANNA, COMPUTERS[Level.CLUB]), Setup(Kind.COMPUTER)
    own = ANNA, await desk.do(start_match, ANNA_LEADS, pair, setup)
    for use_case in (presence.enter, computer.ask_for_hint):
        await desk.do(use_case, *own)
    row, _ = await desk.read(seats.of_match, own[1])
    await desk.do(presence.leave, *own)
    async with desk.database.writing() as tx:
        await computer.take_answer(tx, row, parse_move("play AS1"))
    assert tx.changes == [SeatChanged(own[1], ANNA, "aside", in_app=False)]
