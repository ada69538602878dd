"""Large databases, made by copying a match or two, moves and all."""

import sqlite3
from contextlib import closing
from functools import partial
from random import Random

from bot.storage import schema
from tests.support.circle import Circle
from tests.support.club import open_club

FINISHED_FOR_EACH_OPEN = 10
_PARTS_OF_A_MATCH = (schema.seats, schema.deals, schema.moves, schema.feats)


async def write_archive(folder, open_matches):
    """Each pair of people gets one open match, ten finished, and some handled updates."""
    folder.mkdir()
    async with open_club(folder) as club:
        pair = club.person("Anna"), club.person("Bruno")
        for taps in (None, 20):
            await club.begin(*pair)
            await club.play(*pair, taps=taps)
    # The rig's first phone has no partner, so its pairs start one id on.
    first = pair[0].phone.id
    with closing(sqlite3.connect(club.path)) as database, database:
        database.execute("UPDATE seats SET alert_at = NULL")
        database.execute("UPDATE live_messages SET message_id = NULL")
        _multiply(database, open_matches, first)
        # Their ids must not be those that the stand-in will give.
        database.execute("UPDATE updates SET update_id = -id")
        database.execute(
            "INSERT INTO updates (update_id, sender_id, received_at, state) "
            "SELECT -1000 - rowid, player_id, :now, 'done' FROM seats",
            {"now": club.clock()},
        )


def _multiply(database, pairs, first):
    matches = database.execute("SELECT id, finished_at FROM matches").fetchall()
    database.execute("CREATE TEMP TABLE copies (original, copy, pair)")
    database.executemany(
        "INSERT INTO copies VALUES (?, lower(hex(randomblob(6))), ?)",
        [
            (original, pair)
            for pair in range(1, pairs + 1)
            for original, finished_at in matches
            for _ in range(FINISHED_FOR_EACH_OPEN if finished_at else 1)
        ],
    )

    copy = partial(_copy, database)
    everybody = f"(SELECT DISTINCT pair FROM copies) WHERE t.id >= {first}"
    for table in (schema.chats, schema.players):
        copy(table, everybody, id="t.id + 2 * pair - 1", newest_message_id="0")
    copy(schema.matches, "copies ON original = t.id", id="copy")
    for table in _PARTS_OF_A_MATCH:
        source = "copies ON original = match_id ORDER BY copy"
        copy(table, source, match_id="copy", player_id="player_id + 2 * pair - 1")
    source = "copies ON original = subject ORDER BY copy"
    copy(schema.live_messages, source, subject="copy", chat_id="chat_id + 2 * pair - 1")


async def write_circle(folder, people, matches):
    """One group's finished matches, between people paired at random, and none of them rated."""
    folder.mkdir()
    async with open_club(folder) as club:
        club.person("Prima")  # The rig's first phone takes this id.
        circle = Circle(club, [club.person(f"Player {n}") for n in range(people)])
        for person in circle.people:
            await person.say("/start")
            await circle.ask("standings", person)
        await circle.begin(*circle.people[:2])
        await club.play(*circle.people[:2])
    ids, chance = [person.phone.id for person in circle.people], Random(1)
    with closing(sqlite3.connect(club.path)) as database, database:
        # The rig's stand-in numbers its updates and messages anew.
        for table in ("results", "standings", "seasons", "updates", "live_messages"):
            database.execute(f"DELETE FROM {table}")
        database.execute("UPDATE chats SET newest_message_id = 0")
        # Its last score may still be waiting to be shown, and then so would every copy's.
        database.execute("UPDATE matches SET score_due = NULL")
        database.execute("CREATE TEMP TABLE copies (copy, ago, first, second)")
        database.executemany(
            "INSERT INTO copies VALUES (lower(hex(randomblob(6))), ?, ?, ?)",
            [(600 * n, *chance.sample(ids, 2)) for n in range(matches - 1, 0, -1)],
        )
        times = {name: f"{name} - ago" for name in ("started_at", "finished_at")}
        _copy(database, schema.matches, "copies ORDER BY ago DESC", id="copy", **times)
        for table in _PARTS_OF_A_MATCH:
            changed = {"match_id": "copy", "player_id": "iif(seat, second, first)"}
            _copy(database, table, "copies ORDER BY ago DESC", **changed)


def _copy(database, table, source, **changed):
    columns = ", ".join(changed.get(c.name, f't."{c.name}"') for c in table.c)
    names = ", ".join(f'"{column.name}"' for column in table.c)
    database.execute(
        f"INSERT OR IGNORE INTO {table.name} ({names}) "
        f"SELECT {columns} FROM {table.name} t JOIN {source}"
    )
