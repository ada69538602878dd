"""The results that a group already has are in its standings."""

from tests.releases.released import FOLDER, install
from tests.support.circle import Circle, recomputed_ratings, stored_ratings

GROUP = -4000000001
AGAINST_COMPUTER = "SELECT match_id FROM seats WHERE player_id <= 0"


async def test_a_groups_earlier_results_count_once_and_its_open_match_when_it_ends(club):
    in_group = [f"UPDATE matches SET group_id = {GROUP} WHERE id NOT IN ({AGAINST_COMPUTER})"]
    _, people = await install(club, FOLDER / "schema-0004", ["DELETE FROM deliveries"], in_group)
    anna, bruno, *_ = people.values()
    circle = Circle(club, [anna, bruno], basic=True)
    assert circle.group.id == GROUP
    for _ in range(2):
        await club.restart()
        table = (await circle.ask("standings", bruno)).text
        assert "1. Bruno 1069* · won 1 of 1\n2. Anna 963* · won 0 of 1" in table
    assert "vinte 0 su 1" in (await anna.say("/classifica")).text
    await anna.resign()
    assert "won 2 of 2" in (await circle.ask("standings", bruno)).text
    assert stored_ratings(club.sql) == recomputed_ratings(club.sql)
