"""Earlier releases taught a whole deal, and told no rule in play."""

import pytest

from engine.views.topics import Topic
from tests.releases.released import FOLDER, install

CARLA = 5000000003
ITS_TABLE = {
    "schema-0004": "UPDATE seats SET message_id = 22 WHERE player_id = ?",
    "schema-0011": "INSERT INTO live_messages (chat_id, subject, kind, message_id) "
    "VALUES (?, 'long-lesson1', 'Table', 22)",
}
DECK = (
    "AC1 9S1 TC1 JC1 JS1 KC1 9D1 9C1 JH2 QD1 TD1 AD1 KS1 QC1 KD2 TS1 JC2 9S2 KH1 AH1 TH1 9C2 JS2 "
    "9D2 TH2 AS1 TS2 KC2 AS2 AC2 TD2 KS2 TC2 KD1 QS1 QC2 QD2 JD2 QH1 JH1 KH2 JD1 QS2 9H1 QH2 AD2 "
    "9H2 AH2"
)
MOVES = (
    "play AC1, play JC1, draw, play 9S1, play JS1, draw, play KC1, play TC1, draw, play 9D1, "
    "play QD1, draw, play TD1, play 9C1, draw, play AD1, play JH2"
)
BUTTON = "m:long-lesson1:0:23:meld KS1 QS1"
SAVED_AT_ITS_FIRST_MELD = [
    [
        "INSERT INTO matches (id, rules, target, started_at, moves, turn, points_0, points_1) "
        "SELECT 'long-lesson1', ?, 0, max(started_at), 17, 0, 48, 15 FROM matches",
        '{"preset": "pinnacolo"}',
    ],
    ["INSERT INTO deals VALUES ('long-lesson1', 0, 1, ?, NULL)", DECK],
    *(
        ["INSERT INTO seats (match_id, seat, player_id) VALUES ('long-lesson1', ?, ?)", *seat]
        for seat in enumerate((CARLA, 0))
    ),
    *(
        ["INSERT INTO moves VALUES ('long-lesson1', ?, 0, ?)", *move]
        for move in enumerate(MOVES.split(", "))
    ),
]


@pytest.mark.parametrize("release", ITS_TABLE)
async def test_one_saved_partway_goes_on_as_a_free_deal_and_is_reviewed(club, release):
    stored = *SAVED_AT_ITS_FIRST_MELD, [ITS_TABLE[release], CARLA]
    _, people = await install(club, FOLDER / release, *stored)
    carla = people["Carla"]
    await club.start()
    await carla.say("/tutorial")
    assert await carla.press(BUTTON, carla.table) == ""
    assert "🎓" in carla.table.text
    await club.play(carla)
    ended = "SELECT called_off, resigned FROM matches WHERE kind = 'tutorial' AND finished_at > 0"
    assert club.sql(ended) == [(False, None)]

    # The script's own moves are not held against the learner, whatever was stored.
    await carla.press("review:long-lesson1:0", result := carla.last)
    blame = '{"1": {"better": "play KS1", "points": 30, "error": 9, "exact": false}}'
    await club.write(f"UPDATE reviews SET verdicts = '{blame}'".replace(":", r"\:"))
    await carla.press("review:long-lesson1:0", result)
    assert "no clear mistake" in carla.last.text
    assert "result:long-lesson1" in [each.data for each in (await carla.say("/history")).buttons]


async def test_only_those_who_have_played_a_whole_deal_are_told_nothing(club):
    await install(club, FOLDER / "schema-0011")
    await club.start()
    told = dict(club.sql("SELECT name, told FROM players WHERE id > 0 AND told IS NOT NULL"))
    # Elena has only won by a resignation, and Dario's deal is under way.
    assert told.keys() == {"Anna", "Bruno", "Gina"}
    assert set(told["Anna"].split()) == set(Topic)
