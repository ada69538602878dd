"""Each use case checks for itself who may do what, and a refusal changes nothing."""

import pytest

from bot.chat.handlers.changes import show_change
from bot.model.built_in import ERASED
from bot.model.circles import Venue
from bot.model.invitations import ANYBODY
from bot.storage.matches import Setup
from bot.usecases import limits
from bot.usecases.invitations import answering, inviting, tickets
from bot.usecases.matches import alerts, claims, ending
from bot.usecases.matches.play import take_turn
from bot.usecases.matches.player_match import match_of
from bot.usecases.matches.starting import start_match
from bot.usecases.matches.talk import remarks
from bot.usecases.refusals import Refusal, RefusedError
from bot.usecases.solo import computer, reviews
from engine.errors import IllegalMoveError
from engine.match import Match
from engine.moves import Draw
from engine.players.levels import Level
from engine.rules import Rules
from tests.support.positions import start
from tests.usecases.conftest import ANNA, BRUNO, CARLA

DEALT = start()
MOVER, WAITING = (ANNA, BRUNO)[DEALT.turn], (BRUNO, ANNA)[DEALT.turn]
LEAD = DEALT.legal[0]


@pytest.fixture(autouse=True)
def _with_the_chat(database):
    database.listeners.append(show_change)


@pytest.fixture
async def match_id(desk):
    return await desk.do(start_match, DEALT, (ANNA, BRUNO), Setup())


async def turn(desk, player, match_id, move=LEAD):
    """The arguments for a move on the version that a player sees now."""
    version = (await desk.do(match_of, player, match_id)).view.version
    return take_turn, player, match_id, version, move


async def test_the_waiting_player_cannot_play_the_opponents_card(desk, match_id):
    assert await desk.refusal(*await turn(desk, WAITING, match_id)) is Refusal.NOT_YOUR_TURN


async def test_a_repeated_request_moves_once(desk, match_id):
    request = await turn(desk, MOVER, match_id)
    await desk.do(*request)
    assert await desk.refusal(*request) is Refusal.STALE
    assert (await desk.do(match_of, MOVER, match_id)).match == DEALT.apply(LEAD)


async def test_an_illegal_move_and_a_move_after_the_end_are_refused(desk, match_id):
    with pytest.raises(IllegalMoveError):
        await desk.do(*await turn(desk, MOVER, match_id, Draw()))
    await desk.do(ending.resign, WAITING, match_id)
    assert await desk.refusal(*await turn(desk, MOVER, match_id)) is Refusal.MATCH_OVER


async def test_an_outsider_can_do_nothing_in_a_match(desk, match_id):
    refusals = {
        await desk.refusal(take_turn, CARLA, match_id, 0, LEAD),
        await desk.refusal(answering.rematch, CARLA, match_id),
        await desk.refusal(claims.stop_waiting, CARLA, match_id, claim=True),
        await desk.refusal(remarks.remark, CARLA, match_id, "thanks"),
        await desk.refusal(reviews.request, CARLA, match_id, 0),
    }
    for use_case in (ending.resign, remarks.nudge, computer.ask_for_hint, alerts.note_presence):
        refusals.add(await desk.refusal(use_case, CARLA, match_id))
    assert refusals == {Refusal.NOT_YOUR_MATCH}


async def test_a_remark_is_one_of_the_canned_ones(desk, match_id):
    assert await desk.refusal(remarks.remark, ANNA, match_id, "<b>") is Refusal.UNKNOWN_BUTTON


@pytest.mark.parametrize(
    ("opponent", "refusal"),
    [(ANNA, Refusal.SELF_CHALLENGE), (99, Refusal.OPPONENT_GONE), (ERASED, Refusal.OPPONENT_GONE)],
)
async def test_a_match_takes_two_players_who_are_here(desk, opponent, refusal):
    assert await desk.refusal(start_match, Match(Rules()), (ANNA, opponent), Setup()) is refusal


async def test_a_private_bot_refuses_a_stranger_every_way_to_a_match(desk):
    desk.host(members=frozenset({str(ANNA)}))
    carla = desk.players[CARLA]
    assert {
        await desk.refusal(inviting.challenge, carla, ANYBODY),
        await desk.refusal(inviting.challenge, carla, ANYBODY, Venue(-5)),
        await desk.refusal(tickets.issue, carla),
        await desk.refusal(computer.begin, carla, Level.CLUB),
        await desk.refusal(computer.begin_tutorial, carla),
    } == {Refusal.PRIVATE_BOT}

    code, _ = await desk.do(inviting.challenge, desk.players[ANNA], ANYBODY)
    await desk.do(answering.accept, carla, code, carla.terms)
    assert await desk.do(computer.begin_tutorial, carla)


async def test_a_late_refusal_undoes_the_closed_invitation_and_its_queued_card(
    desk, match_id, monkeypatch
):
    anna, carla = desk.players[ANNA], desk.players[CARLA]
    code, _ = await desk.do(inviting.challenge, anna, ANYBODY)
    monkeypatch.setattr(limits, "OPEN_MATCHES", 1)
    accept = answering.accept, carla, code, anna.terms
    assert await desk.refusal(*accept) is Refusal.HOST_TOO_BUSY


async def test_a_move_that_is_undone_is_not_remembered_either(desk, match_id, monkeypatch):
    async def refuse(*_):
        raise RefusedError(Refusal.TOO_FAST)

    request = await turn(desk, MOVER, match_id)
    with monkeypatch.context() as patch:
        patch.setattr(alerts, "call_to_move", refuse)
        assert await desk.refusal(*request) is Refusal.TOO_FAST
    async with desk.database.reading() as tx:
        assert tx.replayed[match_id] == DEALT
