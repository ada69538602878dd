"""/privacy and /forget."""

import asyncio
import re
import sys

import pytest

from bot.playground import Fault
from bot.storage.core.schema import metadata
from tests.support import tables
from tests.support.circle import Circle


@pytest.fixture
async def zita(club, bruno, carla):
    """Someone who has left a mark in every table."""
    zita = club.person("Zitarosa", username="zita_segreta")
    await club.begin(zita, bruno)
    await zita.say("/resign")
    await zita.tap("Yes, resign")
    await bruno.tap("Rematch")
    await zita.tap("Block")
    await club.begin(carla, zita)
    await club.play(carla, zita, taps=3)
    carla.phone.share_contact(zita.phone)
    await club.settle()
    await zita.say("/challenge")
    await zita.say("/tutorial")
    return zita


async def test_forget_covers_circles_and_the_deal_of_the_day(club, bruno, carla):
    zita = club.person("Zitarosa", username="zita_segreta")
    circle = Circle(club, [zita, bruno, carla])
    await zita.say("/start")
    await circle.beat(zita, bruno)
    await zita.tap("Tell me", table := await circle.ask("standings"))
    await zita.tap("Close the season", table)
    await zita.tap("Yes", table)
    await zita.say("/daily")
    await club.fast_forward(zita)
    card = await circle.hold()
    await zita.tap("Organise", card)
    await zita.forget()
    assert not traces(club, zita)
    assert ("Zita" in card.text, "Former player" in card.text) == (False, True)


def traces(club, person):
    dump = [str(row) for table in metadata.tables for row in club.sql(f"SELECT * FROM {table}")]
    # A cut name counts too, but not four letters in the middle of a random code.
    marks = re.compile(rf"{person.phone.id}|\bzita|zitarosa|zita_segreta", re.IGNORECASE)
    rows = [row for row in dump if marks.search(row)]
    raw = b"".join(path.read_bytes() for path in club.path.parent.glob("pinnacolo.db*"))
    return rows + [word for word in (b"Zitarosa", b"zita_segreta") if word in raw]


async def test_privacy_says_what_is_stored_and_what_remains(bruno):
    text = (await bruno.say("/privacy")).text
    assert all(words in text for words in ("Telegram id", "/forget", "backups", "already sent"))
    assert all(words in text for words in ("ratings", "tournaments", "alerts", "deal of the day"))


async def test_forget_asks_first(club, zita):
    assert "2 open matches" in (await zita.say("/forget")).text
    assert await zita.press("forget", zita.tables[0])
    await zita.tap("No, keep it")
    assert len(zita.tables) == 2
    assert traces(club, zita)


async def test_forget_ends_matches_and_leaves_no_trace(club, zita, bruno, carla):
    await zita.say("/forget")
    await zita.tap("Yes, erase")
    assert "erased" in zita.last.text
    assert zita.tables == carla.tables == []
    assert "You won: Former player resigned" in carla.last.text
    zita.phone.block()
    await club.settle()
    await club.stop()
    assert traces(club, zita) == []

    await club.start()
    assert "Former player: 1–0" in (await bruno.say("/stats")).text
    assert "Former player" in (await bruno.say("/history")).text
    assert b"Zitarosa" not in (await bruno.say("/export")).document.content
    assert "no longer be challenged" in await bruno.tap("Rematch")
    assert "Hello Zitarosa" in (await zita.say("/start")).text
    assert "no finished matches" in (await zita.say("/history")).text


async def test_forget_empties_the_queues_of_a_chat_that_cannot_be_reached(club, zita):
    question = await zita.say("/forget")
    closed = Fault.refuse(403, "Forbidden: user is deactivated")
    club.telegram.fault = lambda _, p: (
        closed if str(p.get("chat_id")) == str(zita.phone.id) else None
    )
    await zita.tap(question.buttons[0], question)
    assert tables.is_table(zita.tables[0])
    assert traces(club, zita) == []


async def test_tapping_an_old_button_does_not_bring_a_forgotten_player_back(club, zita):
    question = await zita.say("/forget")
    yes = question.buttons[0].data
    for _ in range(2):
        await zita.press(yes, question)
    assert traces(club, zita) == []


@pytest.mark.parametrize("blocks_the_bot", [False, True])
async def test_a_table_in_flight_during_erasure_does_no_harm(club, zita, bruno, blocks_the_bot):
    listing, question = await zita.say("/games"), await zita.say("/forget")
    slow = [Fault.hang(1)]
    club.telegram.fault = lambda method, _: slow.pop() if slow and method == "sendMessage" else None
    zita.phone.press(listing, listing.buttons[0].data)
    await club.settle()
    assert not slow
    await zita.phone.tap(question, question.buttons[0].data)
    if blocks_the_bot:
        zita.phone.block()
    await club.wait(1.2)
    assert "Hello" in (await bruno.say("/start")).text
    assert traces(club, zita) == []
    assert blocks_the_bot or not zita.tables


@pytest.mark.sqlite
@pytest.mark.process
@pytest.mark.parametrize("restarting", [False, True])
async def test_a_name_leaves_the_log_once_another_programs_read_ends(club, zita, bruno, restarting):
    script = (
        "import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute('BEGIN'); "
        "print(db.execute('SELECT count(*) FROM players').fetchall(), flush=True); "
        "input(); db.rollback(); input()"
    )
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
    reader = await asyncio.create_subprocess_exec(sys.executable, "-c", script, club.path, **pipes)
    try:
        await reader.stdout.readline()
        await zita.forget()
        assert "Hello" in (await bruno.say("/start")).text
        assert traces(club, zita) == [b"Zitarosa", b"zita_segreta"]
        if restarting:
            await club.restart()
        reader.stdin.write(b"\n")
        await club.until(lambda: not traces(club, zita))
    finally:
        reader.kill()
        await reader.wait()


async def test_a_question_about_one_account_does_not_erase_the_next(club, bruno):
    first = await bruno.say("/forget")
    await bruno.forget()
    await bruno.say("/start")
    assert "nothing was erased" in await bruno.tap(first.buttons[0], first)
    assert club.sql("SELECT name FROM players WHERE id > 0") == [("Bruno",)]


@pytest.mark.parametrize("command", ["/games", "/resign", "/history"])
@pytest.mark.parametrize("tapped", ["Zitarosa", "Anna"])
async def test_a_list_with_an_erased_name_is_redrawn_when_it_is_tapped(
    club, anna, bruno, command, tapped
):
    zita = club.person("Zitarosa")
    for opponent in (zita, anna):
        await club.begin(opponent, bruno)
        await opponent.resign()
        await club.begin(opponent, bruno)
    listed = await bruno.say(command)
    await zita.forget()
    await bruno.tap(tapped, listed)
    assert ("Zitarosa" in str([listed.text, tables.labels(listed)]), "Anna" in listed.text) == (
        False,
        True,
    )


@pytest.mark.parametrize(("command", "button"), [("/settings", "Blocked"), ("/admin", "People")])
async def test_so_are_the_lists_of_the_blocked_and_of_people(club, bruno, command, button):
    await club.restart(pinnacolo_admins=[bruno.phone.id])
    zita = club.person("Zitarosa")
    await club.begin(zita, bruno)
    await zita.resign()
    await bruno.tap_further("Block")
    await bruno.tap(button, listed := await bruno.say(command))
    await zita.forget()
    await bruno.tap("Zitarosa", listed)
    assert "Zitarosa" not in str([listed.text, tables.labels(listed)])
