"""Who must agree to messages, among the people whom an earlier release seated together."""

from tests.releases.released import FOLDER, install


async def test_only_pairs_whose_first_match_was_in_a_group_have_to_agree(club):
    await install(club, FOLDER / "schema-0011")
    await club.start()
    firsts = {}
    for player_id, opponent_id, group_id in club.sql(
        """SELECT a.player_id, b.player_id, group_id FROM matches
           JOIN seats a ON a.match_id = id JOIN seats b ON b.match_id = id AND b.seat != a.seat
           WHERE a.player_id > 0 AND b.player_id > 0 ORDER BY started_at, id"""
    ):
        firsts.setdefault((player_id, opponent_id), group_id)
    in_a_group = {pair for pair, group_id in firsts.items() if group_id}
    assert set() < in_a_group < set(firsts)
    assert (
        set(club.sql("SELECT player_id, opponent_id FROM tallies WHERE NOT agrees")) == in_a_group
    )
