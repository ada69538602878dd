"""Reviews that a release stored, finished or not."""

import json
import re

import aiohttp
import pytest

from bot.workers.processes import Processes
from tests.app.players import AppPlayer, ok
from tests.releases.released import FOLDER, install

RELEASE = FOLDER / "schema-0004"


def verdicts(club):
    [(stored,)] = club.sql("SELECT verdicts FROM reviews")
    return json.loads(stored) if isinstance(stored, str) else stored


async def test_every_verdict_of_a_stored_review_opens_and_the_app_adds_only_its_forecast(club):
    kept, people = await install(club, RELEASE)
    anna = people["Anna"]
    await club.open_app()
    before = verdicts(club)
    [(match_id,)] = club.sql("SELECT match_id FROM reviews")
    assert f"review:{match_id}:0" in kept["buttons"]["Anna"]
    await anna.press(f"review:{match_id}:0", await anna.say("/aiuto"))
    costs = []
    for _ in before:
        costs.append(int(re.search(r"costato \w+ (\d+)", anna.last.text)[1]))
        await anna.tap("Avanti")
    assert costs == [round(verdict["points"]) for verdict in before.values()]

    async with aiohttp.ClientSession() as session:
        app = AppPlayer(club, session, people["Carla"])
        app.person, app.match_id = anna, match_id
        assert not ok(await app.do("deals/1/review"))["done"]
        await club.settle()
        review = ok(await app.do("deals/1/review"))
    assert len(review["forecast"]) == 25
    assert [mistake["points"] for mistake in review["mistakes"]] == costs
    assert verdicts(club) == before


@pytest.mark.troubled
async def test_a_forecast_that_fails_leaves_the_stored_review_as_it_was(club, monkeypatch):
    _, people = await install(club, RELEASE)
    await club.open_app()
    before, chat = verdicts(club), people["Anna"].phone.chat
    chat.forbidden, chat.known = None, True
    monkeypatch.setattr(Processes, "run", lambda *_: 1 / 0)
    async with aiohttp.ClientSession() as session:
        app = AppPlayer(club, session, people["Anna"])
        [(app.match_id,)] = club.sql("SELECT match_id FROM reviews")
        ok(await app.do("deals/1/review"))
        await club.settle()
        review = ok(await app.get(f"{app.path}/deals/1/review"))
    assert (review["forecast"], len(review["mistakes"])) == ([], len(before))
    assert not any("Scusa" in message.text for message in people["Anna"].phone.messages)


async def test_one_that_was_under_way_is_finished_and_reaches_its_chat(club):
    unfinished = "UPDATE reviews SET asked_at = 1.0, judged = 3, verdicts = '{}'"
    _, people = await install(club, RELEASE, [unfinished])
    anna = people["Anna"]
    anna.phone.chat.forbidden, anna.phone.chat.known = None, True
    await club.start()
    assert sum("Ti è costato" in message.text for message in anna.phone.messages) == 1
    assert min(map(int, verdicts(club))) >= 3
