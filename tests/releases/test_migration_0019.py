"""Open matches of one pair, from a release that did not number them."""

from tests.releases.released import FOLDER, install

_REOPEN = ["UPDATE matches SET finished_at = NULL"]


async def test_each_open_match_of_a_pair_gets_a_mark_of_its_own(club):
    await install(club, FOLDER / "schema-0011", _REOPEN)
    await club.start()
    marks = club.sql(
        "SELECT min(player_id), max(player_id), mark FROM matches JOIN seats ON match_id = id "
        "GROUP BY id, mark"
    )
    assert len(set(marks)) == len(marks)
    assert {mark for *_, mark in marks} > {1}
