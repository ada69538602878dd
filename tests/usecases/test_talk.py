"""Who may write to whom, how much, and how long it is kept."""

import pytest

from bot.model.match_kinds import Kind
from bot.model.talk.messages import MESSAGE_LENGTH, Said
from bot.storage.chat import chats
from bot.storage.matches import Setup
from bot.storage.talk import messages
from bot.usecases import limits
from bot.usecases.invitations import blocking
from bot.usecases.matches import ending, queries
from bot.usecases.matches.starting import start_match
from bot.usecases.matches.talk import delivery, drafts, remarks, sending
from bot.usecases.people import accounts, leaving
from bot.usecases.refusals import Refusal
from bot.usecases.solo import computer
from engine.players.levels import Level
from tests.support.positions import start
from tests.usecases.conftest import ANNA, BRUNO, CARLA

HELLO = Said("text", "hello")


async def begin(desk, *setup):
    return await desk.do(start_match, start(), (ANNA, BRUNO), Setup(*setup))


@pytest.fixture
async def match_id(desk):
    return await begin(desk)


async def kept(desk, match_id):
    return [each.said.content for each in await desk.read(messages.of_match, match_id)]


async def test_a_text_must_show_something_and_fit(desk, match_id):
    half = MESSAGE_LENGTH // 2
    for text, refusal in {
        " \n\u200f\x00": Refusal.EMPTY_MESSAGE,
        "😀" * half + "x": Refusal.MESSAGE_TOO_LONG,
    }.items():
        assert await desk.refusal(sending.send, ANNA, match_id, Said("text", text)) is refusal
    await desk.do(sending.send, ANNA, match_id, Said("text", " a\x00\ud800\nb "))
    assert await kept(desk, match_id) == ["a\nb"]
    assert "hello" not in repr(HELLO)


async def test_it_takes_a_seat_in_an_open_match_against_a_person(desk, match_id):
    assert await desk.refusal(sending.send, CARLA, match_id, HELLO) is Refusal.NOT_YOUR_MATCH
    alone = await desk.do(computer.begin, desk.players[ANNA], Level.BEGINNER, None)
    assert await desk.refusal(sending.send, ANNA, alone, HELLO) is Refusal.NOBODY_TO_WRITE_TO
    await desk.do(ending.resign, ANNA, match_id)
    assert await desk.refusal(sending.send, ANNA, match_id, HELLO) is Refusal.MATCH_OVER


async def test_words_and_phrases_share_a_rate_and_a_draft_goes_whole(desk, match_id):
    for _ in range(9):
        await desk.do(remarks.remark, ANNA, match_id, "thanks")
    for number in range(limits.DRAFT_LINES):
        await desk.do(drafts.add_line, ANNA, match_id, HELLO, number)
    assert await desk.refusal(drafts.add_line, ANNA, match_id, HELLO, 9) is Refusal.DRAFT_FULL
    button = ANNA, match_id, (await desk.read(drafts.of_player, ANNA))[-1].id
    assert await desk.refusal(drafts.send, *button) is Refusal.TOO_MANY_MESSAGES
    await desk.pass_time(4 * 6 + 1)
    await desk.do(drafts.send, *button)
    assert await desk.refusal(remarks.remark, ANNA, match_id, "ouch") is Refusal.TOO_MANY_MESSAGES


@pytest.mark.parametrize("how", ["mute", "block"])
async def test_muting_drops_what_waits_and_what_follows(desk, match_id, how):
    async def speak():
        await desk.do(sending.send, ANNA, match_id, HELLO)
        await desk.do(remarks.remark, ANNA, match_id, "thanks")

    async def waiting():
        return await kept(desk, match_id), (await desk.read(queries.table, BRUNO, match_id))[
            1
        ].remark

    await speak()
    assert await waiting() == (["hello"], "thanks")
    if how == "mute":
        await desk.do(accounts.prefer, desk.players[BRUNO], {"remarks": False})
    else:
        await desk.do(blocking.block_opponent, desk.players[BRUNO], match_id)
    await speak()
    assert await waiting() == ([], None)


async def test_two_who_met_in_a_group_need_both_agreements_in_any_match(desk):
    await desk.do(ending.resign, ANNA, await begin(desk, Kind.CIRCLE, -5))
    private = await begin(desk)
    await desk.do(remarks.remark, ANNA, private, "hello")
    for player_id in (ANNA, BRUNO):
        for said in (HELLO, Said("sticker", "an id")):
            assert await desk.refusal(sending.send, ANNA, private, said) is Refusal.PHRASES_ONLY
        await desk.do(sending.agree, player_id, private, True)
    await desk.do(sending.send, ANNA, private, HELLO)
    await desk.do(sending.agree, BRUNO, private, False)
    assert "hello" not in await kept(desk, private)
    assert await desk.refusal(sending.send, ANNA, private, HELLO) is Refusal.PHRASES_ONLY


async def test_a_stranger_is_asked_once_a_match(desk):
    match_id = await begin(desk, Kind.TOURNAMENT, -5)
    for agrees in (True, False, True):
        await desk.do(sending.agree, ANNA, match_id, agrees)
    assert await kept(desk, match_id) == ["asks"]


async def test_friends_need_no_agreement_when_they_play_in_a_group(desk, match_id):
    in_the_group = await begin(desk, Kind.CIRCLE, -5)
    await desk.do(sending.send, ANNA, in_the_group, HELLO)
    assert await kept(desk, in_the_group) == ["hello"]


async def test_nothing_outlasts_the_match_by_more_than_a_moment(desk, match_id):
    await desk.do(chats.change, ANNA, parked=True)
    await desk.do(sending.send, BRUNO, match_id, Said("text", "for a chat that blocked the bot"))
    await desk.do(sending.send, ANNA, match_id, HELLO)
    await desk.do(ending.resign, ANNA, match_id)
    assert await kept(desk, match_id) == ["hello"]
    await desk.pass_time(limits.GOODBYE_SECONDS + 1)
    await desk.do(delivery.expire, *await desk.read(delivery.due))
    assert await kept(desk, match_id) == []


async def test_erasure_covers_both_directions(desk, match_id):
    for player_id in (ANNA, BRUNO):
        await desk.do(sending.send, player_id, match_id, HELLO)
        await desk.do(drafts.add_line, player_id, match_id, HELLO, 1)
    await desk.do(leaving.forget, desk.players[ANNA])
    assert await kept(desk, match_id) == []
