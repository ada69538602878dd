"""Damage any one row of any table: everybody whom it does not concern plays on.

Each run tries one seeded case a table, a few at a time. With `--thorough`, every column gets every
kind of damage, alone.
"""

import asyncio
import itertools
import math
import shutil
from random import Random
from unittest.mock import patch

import pytest
from sqlalchemy.exc import DBAPIError

from bot.chat.presenters.stored import is_notice
from bot.findings import Verdict
from bot.storage.core.schema import metadata
from bot.storage.core.transfer import transfer
from bot.storage.doctor.checkup import check_database
from tests.support import world
from tests.support.loop import run

pytestmark = [pytest.mark.chaos, pytest.mark.troubled]

# As SQL. No column is meant for a blob, so `doctor` must name any row that holds one.
BLOB, NOT_UTF8 = "X'00ff'", "CAST(X'ff' AS TEXT)"
VALUES = ("'garbage'", "'null'", "'{\"unknown\": 1}'", "-7", "1e300", "NULL", BLOB, NOT_UTF8)
# Each needs a guard of its own, which a sample would seldom try.
ALWAYS = [
    ("tournaments", "id", NOT_UTF8),
    ("tournaments", "in_break", BLOB),
    ("seasons", "id", NOT_UTF8),
    ("chats", "id", "1e300"),
    ("live_messages", "chat_id", "1e300"),
    ("incidents", "times", "1e300"),
    ("seats", "finished", BLOB),
]
_AT_A_TIME = 3


def pytest_generate_tests(metafunc):
    """A test gets its damages. Each is a list of cases, of which the database may refuse some."""
    if "damages" not in metafunc.fixturenames:
        return
    by_table = [
        [(name, None, None), *itertools.product([name], table.c.keys(), VALUES)]
        for name, table in metadata.tables.items()
    ]
    if metafunc.config.getoption("thorough"):
        tests = [[[case]] for cases in by_table for case in cases]
    else:
        sample = [Random(f"{cases[0][0]} 0").sample(cases, len(cases)) for cases in by_table]
        # A table's cases go to different tests, since one damage to a row would hide another.
        sample = sorted([*sample, *([case] for case in ALWAYS)], key=lambda cases: cases[0][0])
        count = math.ceil(len(sample) / _AT_A_TIME)
        tests = [sample[first::count] for first in range(count)]
    metafunc.parametrize("damages", tests, ids=_named)


def _named(damages):
    return ", ".join(" ".join(map(str, cases[0])) for cases in damages)


@pytest.fixture(scope="module")
def left(tmp_path_factory):
    # Seeded ids put the rows in the same order in every run.
    ids = Random(1)
    with patch("secrets.token_urlsafe", lambda size: ids.randbytes(size).hex()[: size * 4 // 3]):
        return run(world.build(tmp_path_factory.mktemp("world")))


async def spoil(club, candidates):
    """Do the first that the database allows. Returns it, and whom it concerns."""
    for table, column, value in candidates:
        keys = metadata.tables[table].primary_key.columns.keys()
        names = metadata.tables[table].c.keys()
        rows = [dict(zip(names, r, strict=True)) for r in club.sql(_select(table, names, keys))]
        # Rather a row that makes use of the column.
        rows = [row for row in rows if row.get(column) is not None] or rows
        row = Random(f"{table} {column} {value}").choice(rows)
        concerned = world.concerned_by(club, table, row, whole=column in (None, *keys))
        where = " AND ".join(f"{key} = {row[key]!r}" for key in keys)
        change = f'UPDATE {table} SET "{column}" = {value}' if column else f"DELETE FROM {table}"
        try:
            await club.write(f"{change} WHERE {where}".replace(":", "\\:"))
        except DBAPIError:
            continue
        return table, value, concerned
    return None


def _select(table, names, keys):
    columns = ", ".join(f"{table}.{name}" for name in names)
    return f"SELECT {columns} FROM {table} ORDER BY {', '.join(keys)}"


@pytest.fixture
def club_settings():
    return {"start": False}


@pytest.fixture
async def people(club, left):
    path, now = left
    club.path = club.path.with_name("world.db")
    shutil.copy(path, club.path)
    if club.postgres:
        await asyncio.to_thread(transfer, club.path, club.postgres)
        await club.write("INSERT INTO leases VALUES ('chat 1', 'a dead worker', 0)")
    club.clock.skipped += now + 90 - club.clock()
    club.telegram.message_ids = itertools.count(10_000)
    return world.gather(club)[0]


async def test_the_world_is_sound_and_has_rows_in_every_table(club, people):
    assert all(club.count(table) for table in metadata.tables)
    assert not [f for f in check_database(club.database_url, is_notice) if f.verdict is Verdict.FIX]


async def test_everybody_else_plays_on(club, people, damages):
    others, spoilt, named = dict(people), set(), set()
    for damage in damages:
        if not (done := await spoil(club, damage)):
            continue
        table, value, concerned = done
        findings = check_database(club.database_url, is_notice)
        before, named = named, {text for _, text in findings if "amaged" in text}
        assert value != BLOB or club.postgres or named - before
        others = {name: p for name, p in others.items() if p.phone.id not in concerned}
        spoilt.add(table)
    if not spoilt:
        pytest.skip("the database refuses this")
    assert len(others) >= 3
    await club.back_up_daily()

    # Those concerned go on trying, whatever they get.
    for person in people.values():
        for command in (
            "/games",
            "/rules",
            "/stats",
            "/export",
            "/daily",
            "/tournament",
            "/challenge @anna_x",
        ):
            if person not in others.values():
                person.phone.send(command)
    if "announcements" not in spoilt:
        await club.until(lambda: all(has_read(p, world.NEWS) for p in others.values()))
    for group in (*world.PAIRS, [world.SOLO]):
        if set(group) <= others.keys():
            await play_on(club, [people[name] for name in group])
    for person in others.values():
        await person.say("/challenge")
        assert has_read(person, "?start=")
        for command in ("/history", "/stats", "/standings", "/tournament", "/settings"):
            before = person.last
            assert await person.say(command) is not before
    if admin := others.get(world.ADMIN):
        await admin.say("/admin")
        assert has_read(admin, "Open matches")

    # Every timer has something due by then.
    await club.skip(61 * 86400)
    for pair in world.PAIRS:
        if set(pair) <= others.keys():
            assert any(has_read(people[name], "Reminder") for name in pair)
    for person in others.values():
        assert not has_read(person, "Sorry")
        await person.say("/forget")
        await person.tap("Yes, erase")
        assert any("is erased" in message.text for message in person.phone.messages)


async def play_on(club, players):
    [(match_id, moves)] = club.sql(
        "SELECT id, moves FROM matches JOIN seats ON id = match_id "
        "WHERE player_id = :player AND finished_at IS NULL",
        player=players[0].phone.id,
    )
    for person in players:
        await person.press(f"resume:{match_id}", await person.say("/help"))
    assert await club.play(*players, taps=3) == 3
    assert club.sql("SELECT moves FROM matches WHERE id = :id", id=match_id) >= [(moves + 3,)]


def has_read(person, words):
    return any(words in call.params.get("text", "") for call in person.received)
