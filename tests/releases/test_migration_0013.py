"""Kinds, reviews' states, recipients and ratings, from what earlier releases stored."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.storage.core.database import Database
from bot.storage.core.migrate import migrate
from tests.releases.released import FOLDER, install

COMPUTERS = {-2: "computer", -3: "computer", -4: "computer", -5: "computer"}
BUILT_IN = COMPUTERS | {0: "tutorial", -6: "practice", -7: "daily"}
STANDINGS = (
    "SELECT name, played, won, mu, sigma, earlier FROM standings JOIN players ON id = player_id "
    "ORDER BY name"
)


@pytest.mark.parametrize(
    ("release", "first", "expected"),
    [
        ("schema-0004", "group_id = NULL", "friendly computer"),
        ("schema-0004", "group_id = -1", "circle computer"),
        ("schema-0011", "group_id = group_id", "friendly tournament computer daily practice"),
    ],
)
async def test_each_match_gets_its_kind(club, release, first, expected):
    await install(club, FOLDER / release, [f"UPDATE matches SET {first}"])
    await club.start()
    lowest = "SELECT min(player_id) FROM seats WHERE match_id = id"
    rows = club.sql(f"SELECT kind, group_id, tournament_id, ({lowest}) FROM matches")
    for kind, group_id, tournament_id, opponent in rows:
        among_people = "tournament" if tournament_id else "circle" if group_id else "friendly"
        assert kind == BUILT_IN.get(opponent, among_people)
    assert {row[0] for row in rows} == set(expected.split())


async def test_a_tutorial_is_known_by_its_tutor(club):
    tutored = "UPDATE seats SET player_id = 0 WHERE player_id < -1"
    await install(club, FOLDER / "schema-0004", [tutored])
    await upgrade(club)
    assert set(club.sql("SELECT kind FROM matches")) == {("friendly",), ("tutorial",)}


async def upgrade(club):
    database = Database(club.postgres or f"sqlite:///{club.path}")
    await migrate(database)
    await database.close()


@pytest.mark.parametrize(
    ("stored", "state"),
    [
        ("asked_at = NULL", "done"),
        ("asked_at = NULL, judged = 1000", "done"),
        ("asked_at = 1.0, judged = 1000", "forecasting"),
        ("asked_at = 1.0, judged = 3", "judging"),
    ],
)
async def test_a_review_gets_its_state(club, stored, state):
    await install(club, FOLDER / "schema-0011", [f"UPDATE reviews SET {stored}"])
    await upgrade(club)
    assert set(club.sql("SELECT state, judged < 1000 FROM reviews")) == {(state, True)}


@pytest.mark.parametrize(("panel", "listed"), [(None, True), ("rules", True), ("declined", False)])
async def test_a_link_that_was_opened_stays_in_the_list_unless_it_was_declined(club, panel, listed):
    kept = json.loads((FOLDER / "schema-0011" / "chats.json").read_text("utf-8"))
    opened = (
        "INSERT INTO live_messages (chat_id, subject, kind, message_id, panel) "
        "SELECT id, ?, 'InvitationCard', 9000, ? FROM players WHERE name = 'Bruno'"
    )
    _, people = await install(club, FOLDER / "schema-0011", [opened, kept["invitation"], panel])
    await club.start()
    games = await people["Bruno"].say("/games")
    assert (f"card:{kept['invitation']}" in str(games.buttons)) == listed


@pytest.mark.parametrize("played", [True, False])
async def test_unrated_results_come_out_as_their_release_would_have_rated_them(club, played):
    """But for a win in which no card was played, which now earns nothing."""
    release = FOLDER / "schema-0011"
    with closing(sqlite3.connect(f"file:{release}/database.sqlite?immutable=1", uri=True)) as old:
        rated = old.execute(STANDINGS).fetchall()
    forgotten = [[f"DELETE FROM {table}"] for table in ("results", "standings", "seasons")]
    await install(club, release, *forgotten, ["UPDATE matches SET moves = ?", 2 * played])
    await upgrade(club)
    found = club.sql(STANDINGS)
    assert any(won for _, _, won, *_ in rated)
    assert found == rated if played else not any(won for _, _, won, *_ in found)
    assert len(club.sql("SELECT 1 FROM results")) == sum(row[1] for row in rated) / 2


@pytest.mark.sqlite
@pytest.mark.parametrize("damage", ["mu = 1e9", "sigma = 1e200", "won = 'x'", "player_id = 404"])
async def test_a_damaged_line_of_the_standings_does_not_stop_the_upgrade(club, damage):
    damaged = [f"UPDATE standings SET {damage}"], ["DELETE FROM results"]
    await install(club, FOLDER / "schema-0011", *damaged)
    await upgrade(club)
    assert club.sql("SELECT 1 FROM results")
