"""Who is refused what, and that a refusal changes nothing."""

import asyncio
import logging
from contextlib import AsyncExitStack

import pytest
from aiohttp import ClientError, web

from bot.storage import matches
from bot.storage.core.errors import StorageUnavailableError
from bot.web import channels
from tests.app.players import failure, ok
from tests.support.positions import stacked_deck
from tests.support.web.app_client import AppClient, init_data

ACTIONS = ("moves", "remarks", "nudge", "hint", "resign", "call-off", "claim", "rematch")
BODY = {"version": 0, "move": "play 9C1", "remark": "thanks", "level": "beginner"}


@pytest.fixture
async def pair(club, in_app, anna, bruno):
    await club.begin(anna, bruno, deck=stacked_deck("9C1 9C2", "AC1 AC2"))
    return in_app(anna), in_app(bruno)


def routes_of(match_id):
    path = f"api/matches/{match_id}"
    gets = [path, f"{path}/rules", f"{path}/deals/1"]
    return [("GET", each) for each in gets] + [("POST", f"{path}/{each}") for each in ACTIONS]


def every_route(match_id):
    others = [("GET", "api/words"), ("GET", "api/matches"), ("POST", "api/matches")]
    return others + routes_of(match_id)


async def failures(client, routes):
    return {failure(await client.request(*route, json=BODY)) for route in routes}


async def refusal_on_channel(client, match_id):
    async with client.live(match_id) as channel:
        body = await channel.next()
        assert await channel.next() is None
        return channel.socket.close_code - 4000, body["error"]


@pytest.mark.parametrize("kind", ["missing", "forged", "old"])
async def test_bad_init_data_opens_nothing(club, session, pair, anna, kind, caplog):
    caplog.set_level(logging.DEBUG)
    token, me, match_id = club.telegram.token, anna.phone.id, pair[0].match_id
    data = {
        "missing": "",
        "forged": init_data("1:other", me, auth_date=club.clock()),
        "old": init_data(token, me, auth_date=club.clock() - 86401),
    }[kind]
    client = AppClient(session, club.app_url, data)
    assert await failures(client, every_route(match_id)) == {(401, "unauthorised")}
    assert await refusal_on_channel(client, match_id) == (401, "unauthorised")
    assert not club.moves()
    assert "auth_date" not in caplog.text


async def test_to_an_outsider_a_real_match_looks_like_none(club, in_app, pair, carla):
    await carla.say("/start")
    outsider = in_app(carla)
    for match_id in (pair[0].match_id, "nothing", "%00", "x" * 500):
        assert await failures(outsider, routes_of(match_id)) == {(404, "not_found")}
    for match_id in (pair[0].match_id, "\0"):
        assert await refusal_on_channel(outsider, match_id) == (404, "not_found")
    assert not club.moves()


async def test_a_stranger_has_no_matches_and_is_not_stored(club, in_app, carla):
    people = club.count("players")
    assert ok(await in_app(carla).get("api/matches")) == {"matches": []}
    assert failure(await in_app(carla).post("api/matches", level="club")) == (403, "not_started")
    assert club.count("players") == people


async def test_a_private_bot_lets_a_guest_play_but_start_nothing(club, pair, anna):
    await club.restart(pinnacolo_allowed_users=[anna.phone.id])
    member, guest = pair
    await member.move()
    await guest.move()
    assert failure(await guest.post("api/matches", level="beginner")) == (403, "private_bot")
    ok(await member.post("api/matches", level="beginner"))


async def test_a_ban_closes_the_channel_and_every_route(club, pair, carla, bruno):
    await club.restart(pinnacolo_admins=[carla.phone.id])
    banned = pair[1]
    async with banned.watch() as channel:
        await channel.next()
        await carla.tap("Yes, ban", await carla.say(f"/admin ban {bruno.phone.id}"))
        assert (await channel.until(lambda body: "error" in body))["error"] == "banned"
        assert await channel.next() is None
    assert await failures(banned, every_route(banned.match_id)) == {(403, "banned")}


async def test_a_channel_ends_with_its_init_data(club, pair):
    async with pair[1].watch() as channel:
        await channel.next()
        club.clock.skipped += 86401
        await pair[0].move()
        assert (await channel.until(lambda body: "error" in body))["error"] == "unauthorised"


async def test_a_move_needs_the_turn_and_the_version(club, pair):
    leader, other = pair
    assert failure(await other.do("moves", version=0, move="play AC1")) == (409, "not_your_turn")
    assert failure(await leader.do("moves", version=1, move="play 9C1")) == (409, "stale")
    assert not club.moves()


async def test_a_move_sent_many_times_at_once_is_made_once(club, pair):
    same = [pair[0].do("moves", version=0, move="play 9C1") for _ in range(8)]
    assert sorted(reply.status for reply in await asyncio.gather(*same)) == [200] + [409] * 7
    assert club.moves() == ["play 9C1"]


async def test_an_illegal_move_is_told_its_rule_in_the_players_language(pair):
    reply = await pair[0].do("moves", version=0, move="play AC1")
    rule = {"error": "card_not_held", "message": "Questa carta non è fra le tue."}
    assert reply == (422, rule)


async def test_a_malformed_body_is_told_its_fault(club, pair):
    await pair[0].move()
    bodies = {
        b"": "JSON",
        b"[]": "JSON",
        b"\xff": "JSON",
        b"[" * 4000: "JSON",
        b'{"move": "play AC1"}': "version",
        b'{"version": "1", "move": "play AC1"}': "version",
        b'{"version": true, "move": "play AC1"}': "version",
        b'{"version": 1, "move": null}': "move",
        b'{"version": 1, "move": "fly"}': "move",
        b'{"version": 1, "move": "play AC"}': "move",
    }
    for body, fault in bodies.items():
        reply = await pair[1].request("POST", f"{pair[1].path}/moves", data=body)
        assert failure(reply) == (422, "malformed")
        assert fault in reply.body["message"]
    assert failure(await pair[1].do("remarks", remark="<b>")) == (422, "malformed")
    assert failure(await pair[1].post("api/matches", level="god")) == (422, "malformed")
    assert failure(await pair[1].do("moves", version=1, move="x" * 5000)) == (413, "too_long")
    assert len(club.moves()) == 1


async def test_one_persons_flood_is_refused_and_nobody_else(club, pair):
    replies = [await pair[0].get("api/words") for _ in range(101)]
    assert {reply.status for reply in replies[:100]} == {200}
    assert failure(replies[100]) == (429, "too_fast")
    await pair[1].view()
    await club.wait(1)
    await pair[0].view()


async def test_a_person_has_only_so_many_channels(pair):
    player = pair[0]
    async with AsyncExitStack() as stack:
        for _ in range(channels.CHANNELS_A_PERSON):
            assert "hand" in await (await stack.enter_async_context(player.watch())).next()
        assert await refusal_on_channel(player, player.match_id) == (429, "too_many_channels")
        async with pair[1].watch() as channel:
            assert "hand" in await channel.next()


@pytest.mark.parametrize("hello", [None, "{", '{"auth": 1}'])
async def test_a_channel_that_does_not_say_who_it_is_gets_nothing(club, session, pair, hello):
    async with session.ws_connect(f"{club.app_url}api/live") as socket:
        if hello:
            await socket.send_str(hello)
        assert [message.json()["error"] async for message in socket] == ["unauthorised"]
        assert socket.close_code == 4401


async def test_a_page_that_goes_during_the_handshake_is_no_error(
    club, session, pair, monkeypatch, caplog
):
    prepare = web.WebSocketResponse.prepare

    async def cut_off(socket, request):
        request.transport.abort()
        await asyncio.sleep(0)
        return await prepare(socket, request)

    monkeypatch.setattr(web.WebSocketResponse, "prepare", cut_off)
    with pytest.raises(ClientError):
        await session.ws_connect(f"{club.app_url}api/live")
    await club.settle()
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


@pytest.mark.troubled
@pytest.mark.parametrize(
    ("error", "expected"),
    [(StorageUnavailableError("full"), (503, "unavailable")), (KeyError("9C1"), (500, "fault"))],
)
async def test_a_move_that_fails_after_its_rows_are_written_leaves_none(
    club, pair, monkeypatch, error, expected
):
    advance = matches.advance

    async def failing(*arguments):
        await advance(*arguments)
        raise error

    with monkeypatch.context() as patch:
        patch.setattr(matches, "advance", failing)
        assert failure(await pair[0].do("moves", version=0, move="play 9C1")) == expected
    assert not club.moves()
    ok(await pair[0].do("moves", version=0, move="play 9C1"))


@pytest.mark.troubled
async def test_a_damaged_match_is_set_aside(club, pair, bruno):
    await pair[0].move()
    await club.stop()
    await club.write("UPDATE moves SET move = 'nonsense'")
    await club.start()
    assert failure(await pair[1].get(pair[1].path)) == (404, "set_aside")
    assert ok(await pair[1].get("api/matches")) == {"matches": []}
