"""What each release stored must open, whole, and play on."""

import json

import pytest

from bot.chat.screens import callback_data
from tests.releases.released import FOLDER, install
from tests.support import tables

RELEASES = sorted(path.parent for path in FOLDER.glob("schema-*/database.sqlite"))


def holds(whole, part):
    """Whether a record has all that an older one had. Later releases may add keys."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_there_is_a_release_to_check():
    assert RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
async def test_a_released_database_opens_and_plays_on(club, release):
    """On PostgreSQL, after a transfer."""
    kept, people = await install(club, release)
    anna, bruno, carla, dario = people.values()
    for person in people.values():
        person.phone.send("/games")
    await club.start()

    assert all(
        callback_data.decode(data) for buttons in kept["buttons"].values() for data in buttons
    )
    assert any(tables.LINK.search(message.text) for message in dario.phone.messages)
    assert holds(json.loads((await anna.say("/export")).document.content), kept["record"])

    moves, mover = len(club.moves()), people[kept["mover"]]
    assert await mover.press(kept["move"], mover.last) == ""
    assert len(club.moves()) > moves
    assert await club.play(anna, bruno, taps=10) == 10

    assert "Best deal" in (await bruno.say("/stats")).text

    invitation = await dario.say(f"/start {kept['invitation']}")
    await dario.tap(invitation.buttons[0], invitation)
    assert carla.tables
