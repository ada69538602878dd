"""What one person does, in the chat or in the app, must cost the others little."""

import aiohttp
import pytest

from bot.usecases import limits
from tests.app.players import AppPlayer, ok
from tests.support.circle import BOT

DAY = 86400


async def test_rematches_through_the_app_are_limited_and_their_results_merge(club, circle):
    anna, bruno, carla, _ = circle.people
    await club.open_app()
    await circle.begin(anna, bruno)
    await club.restart(pinnacolo_chat_rate=1)
    async with aiohttp.ClientSession() as session:
        first, second = (AppPlayer(club, session, person) for person in (anna, bruno))
        await club.write(f"UPDATE players SET starts_until = {club.clock() + 50.5 * 60}")
        for played in range(99):  # noqa: B007
            ok(await first.do("resign"))
            ok(await first.do("rematch"))
            if (answer := await second.do("rematch")).status != 200:
                break
            first.match_id = second.match_id = answer.body["result"]["next"]
    assert (answer.status, answer.body["error"], played) == (409, "too_many_starts", 9)
    assert len(club.sql("SELECT 1 FROM deliveries WHERE kind = 'GroupResult'")) == 1
    carla.phone.send(f"/standings{BOT}", to=circle.group)
    await club.delivered()
    *_, merged, table = circle.posted
    assert ("more matches just before" in merged.text, "Not rated" in merged.text) == (True, True)
    assert f"won 0 of {limits.RATED_A_DAY}" in table.text


async def test_one_member_who_repeats_a_command_does_not_shut_the_others_out(club, circle):
    anna, bruno, *_ = circle.people
    await club.restart(pinnacolo_chat_rate=1)
    for number in range(40):
        anna.phone.send(f"/challenge{BOT} nonsense{number}", to=circle.group)
    await bruno.say_in(circle.group, f"/standings{BOT}")
    assert club.count("deliveries") <= 4
    await club.delivered()
    assert any("Standings" in message.text for message in circle.posted)


@pytest.mark.parametrize(("how", "days"), [("replaced", 0), ("resigned", 0.1), ("left", 7.1)])
async def test_a_practice_that_is_abandoned_is_deleted(club, anna, bruno, how, days):
    await club.begin(anna, bruno)
    await club.fast_forward(anna)
    [(match_id,)], result = club.sql("SELECT id FROM matches"), bruno.last
    await bruno.press(f"again:{match_id}:0:0", result)
    [(first,)] = club.sql("SELECT id FROM matches WHERE practice_from IS NOT NULL")
    if how == "replaced":
        await bruno.press(f"again:{match_id}:0:1", result)
    elif how == "resigned":
        await bruno.resign()
    await club.skip(days * DAY)
    assert not club.sql("SELECT 1 FROM deals WHERE match_id = :id", id=first)
    assert (club.count("matches") - 1, len(bruno.tables)) == (how == "replaced",) * 2


@pytest.mark.sqlite
async def test_a_result_and_the_list_of_opponents_read_no_history(club, anna, bruno):
    await club.begin(anna, bruno)
    await anna.resign()
    await club.write("UPDATE tallies SET won = 8000")
    await club.write("UPDATE matches SET winner = NULL")
    await club.begin(anna, bruno)
    await anna.resign()
    assert "8,001" in bruno.last.text
