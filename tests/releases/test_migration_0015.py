"""The app's history and Home, from what an earlier release stored."""

import aiohttp

from tests.app.players import AppPlayer
from tests.releases.released import FOLDER, install


async def test_the_history_has_every_finished_match_in_order(club):
    _, people = await install(club, FOLDER / "schema-0011")
    await club.start()
    await club.open_app()
    anna = people["Anna"]
    finished = club.sql(
        """SELECT id FROM matches JOIN seats ON match_id = id
           WHERE player_id = :me AND finished_at IS NOT NULL AND kind != 'practice'
           ORDER BY finished_at DESC, id DESC""",
        me=anna.phone.id,
    )
    async with aiohttp.ClientSession() as session:
        history = await AppPlayer(club, session, anna).read("history")
    assert finished
    assert [(each["id"],) for each in history["matches"]] == finished
    assert not club.sql(
        "SELECT 1 FROM seats JOIN matches ON id = match_id "
        "WHERE coalesce(ended_at, 0) != coalesce(finished_at, 0)"
    )
