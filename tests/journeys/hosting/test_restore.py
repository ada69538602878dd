"""What the bot remembers of its messages may be untrue, as after a restore, and heals."""

import pytest

from bot.storage.core.sqlite.backup import back_up, restore
from tests.support import tables
from tests.support.positions import stacked_deck

pytestmark = pytest.mark.sqlite


def look(person):
    return person.table.text, person.table.photo.content, tables.labels(person.table)


@pytest.fixture
async def go_back(club, anna, bruno, tmp_path):
    """Restores a backup from early in a match, and returns how both tables looked then."""
    await club.restart(pinnacolo_pictures=True)
    await club.begin(anna, bruno, deck=stacked_deck("9C1 9C2", "AC1 AC2"))
    await club.play(anna, bruno, taps=5)
    back_up(club.path, tmp_path / "copy")
    looks = [look(anna), look(bruno)]

    async def go_back():
        await club.stop()
        restore(tmp_path / "copy", club.path)
        await club.start()
        return looks

    return go_back


async def test_one_tap_puts_both_tables_right_with_their_pictures(club, anna, bruno, go_back):
    await club.play(anna, bruno, taps=6)
    looks = await go_back()
    assert "changed" in await bruno.tap(tables.choose(bruno.table, club.whim), bruno.table)
    assert [look(anna), look(bruno)] == looks


@pytest.mark.parametrize("label", ["Score", "More"])
async def test_a_table_sent_since_becomes_the_live_one(club, anna, bruno, go_back, label):
    await club.play(anna, bruno, taps=6)
    await bruno.say("/games")
    table, looks = bruno.table, await go_back()
    await bruno.press(f"{label.lower()}:{club.sql('SELECT id FROM matches')[0][0]}", table)
    if label == "More":
        await bruno.tap("‹ Back")
    assert [look(anna), look(bruno)] == looks
    assert await club.play(anna, bruno, taps=6) == 6


async def test_a_file_that_telegram_does_not_know_is_uploaded_again(club, bruno, go_back):
    before = look(bruno)
    await club.write("UPDATE live_messages SET file_id = 'forgotten'")
    await bruno.say("/games")
    assert look(bruno) == before
