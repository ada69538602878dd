"""Message state moves out of `seats`, and old matches get their feats."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.releases.released import FOLDER, install

RELEASE = FOLDER / "schema-0004"


def released(query):
    uri = f"{(RELEASE / 'database.sqlite').as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as database:
        return database.execute(query).fetchall()


async def test_each_table_keeps_its_message_its_picture_and_its_panel(club):
    await install(club, RELEASE, ["UPDATE seats SET panel = 'more' WHERE message_id = 27"], later=0)
    await club.start()
    columns = "message_id, picture, file_id"
    before = released(
        f"SELECT player_id, match_id, {columns} FROM seats WHERE message_id IS NOT NULL"
    )
    after = club.sql(f"SELECT chat_id, subject, {columns} FROM live_messages WHERE kind = 'Table'")
    assert sorted(after) == sorted(before)
    assert club.sql("SELECT message_id FROM live_messages WHERE panel = 'more'") == [(27,)]


async def test_a_match_without_feats_gets_those_that_the_bot_would_have_kept(club):
    await install(club, RELEASE, ["DELETE FROM feats"])
    await club.start()
    query = "SELECT match_id, seat, best_deal, CAST(melds AS TEXT) FROM feats ORDER BY seat"
    now, then = (
        [(*r[:3], json.loads(r[3])) for r in rows] for rows in (club.sql(query), released(query))
    )
    assert now == then != []


@pytest.mark.parametrize("migrated", [False, True])
async def test_stats_replay_no_match_and_a_damaged_one_stops_no_upgrade(club, caplog, migrated):
    damage = "UPDATE moves SET move = 'draw' WHERE match_id = 'g-Q0kp5-NkKd'"
    _, people = await install(club, RELEASE, ["DELETE FROM feats"], *[[damage]] * (not migrated))
    await club.start()
    await club.write(damage)
    stats = (await people["Bruno"].say("/stats")).text
    assert "Won 1" in stats
    assert ("Best deal: 284" in stats) == migrated
    assert ("g-Q0kp5-NkKd cannot be replayed" in caplog.text) != migrated
