"""Lists in which a name comes more than once."""

import pytest

from tests.support import tables


@pytest.fixture
async def marcos(club, bruno):
    marcos = club.person("Marco"), club.person("Marco")
    for marco in marcos:
        await club.begin(bruno, marco)
    return marcos


def distinct(message):
    labels = [label[:16] for label in tables.labels(message)]
    return len(set(labels)) == len(labels) > 1


async def test_four_matches_with_one_person_are_told_apart(club, anna, bruno):
    for length in ("One deal", "500", "500", "1000"):
        await club.begin(bruno, anna, length=length)
    for command in ("/games", "/resign"):
        listing = await bruno.say(command)
        assert distinct(listing)
        assert "· to 1,000 ·" in listing.text
    for button in listing.buttons:
        await bruno.tap(button, listing)
        await bruno.tap("Call the match off")
    assert distinct(await bruno.say("/history"))


async def test_a_match_keeps_its_mark_on_its_row_and_its_table(club, anna, bruno):
    async def marks():
        listing = await bruno.say("/games")
        return {b.data: b.text.partition("Anna")[2].strip() for b in listing.buttons}

    for _ in range(3):
        await club.begin(bruno, anna)
    before = await marks()
    assert sorted(before.values()) == ["", "#2", "#3"]
    await bruno.tap("#2")
    assert bruno.last.text.splitlines()[0].endswith("#2")
    for label in ("More", "Resign", "Yes"):
        await bruno.tap(label)
    assert await marks() == {row: mark for row, mark in before.items() if mark != "#2"}
    await club.begin(anna, bruno)
    assert sorted((await marks()).values()) == ["", "#2", "#3"]


async def test_the_computers_levels_are_told_apart(anna):
    for level in (2, 3, 3):
        levels = await anna.say("/computer")
        await anna.tap(levels.buttons[level], levels)
    rows = {label.partition("Computer ")[2] for label in tables.labels(await anna.say("/partite"))}
    assert rows == {"★★★", "★★★★", "★★★★\N{NO-BREAK SPACE}#2"}


async def test_two_people_of_one_name_have_the_same_numbers_everywhere(club, bruno, marcos):
    listing = await bruno.say("/games")
    assert {"Marco (1)", "Marco (2)"} == {b.text.split(": ")[1] for b in listing.buttons}
    await marcos[1].resign()
    await bruno.tap_further("Block Marco")
    await bruno.switch("Blocked people")
    await bruno.tap("Unblock Marco (2)")
    await marcos[0].resign()
    for marco in (club.person("Marco"), marcos[1]):
        await club.begin(bruno, marco)
    listing = await bruno.say("/games")
    assert {"Marco (2)", "Marco (3)"} == {b.text.split(": ")[1] for b in listing.buttons}
    assert "Marco (2): 1–0" in (await bruno.say("/stats")).text
    assert (
        "Marco (2): last match on"
        in (await bruno.unfold("options", await bruno.say("/challenge"))).text
    )
    await bruno.tap("Challenge Marco (2)")
    assert "Bruno challenges you" in marcos[1].last.text


async def test_a_name_that_fits_two_opponents_asks_which(club, bruno, marcos):
    choice = await bruno.say("/challenge marco 500")
    assert "more than one marco" in bruno.phone.messages[-2].text
    await bruno.tap("Marco (1)", choice)
    assert "to 500 points" in marcos[0].last.text


async def test_links_made_on_one_day_are_told_apart(bruno):
    for _ in range(2):
        await bruno.challenge()
    await bruno.tap("Open invitations", await bruno.say("/games"))
    assert distinct(bruno.last)


async def test_a_person_called_as_the_tutor_is_worded_as_a_person(club, bruno):
    maestro = club.person("Maestro")
    await club.begin(bruno, maestro)
    await maestro.resign()
    await club.begin(bruno, maestro)
    await bruno.resign()
    assert "You resigned: Maestro wins" in bruno.last.text
