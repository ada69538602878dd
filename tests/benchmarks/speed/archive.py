"""A large database, made by copying two matches, moves and all."""

import sqlite3
from contextlib import closing
from functools import partial

from bot.storage.core import schema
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
        # Their ids must not be those that the fake Telegram will give.
        database.execute("UPDATE updates SET update_id = -id")
        database.execute(
            "INSERT INTO updates (update_id, sender_id, received_at, state) "
            "SELECT -1000 - rowid, player_id, :now, 'done' FROM seats",
            {"now": club.clock()},
        )


def _multiply(database, pairs, first):
    matches = database.execute("SELECT id, finished_at FROM matches").fetchall()
    database.execute("CREATE TEMP TABLE twins (original, copy, pair)")
    database.executemany(
        "INSERT INTO twins VALUES (?, lower(hex(randomblob(6))), ?)",
        [
            (original, pair)
            for pair in range(1, pairs + 1)
            for original, finished_at in matches
            for _ in range(FINISHED_FOR_EACH_OPEN if finished_at else 1)
        ],
    )

    copy = partial(copy_rows, database)
    everybody = f"(SELECT DISTINCT pair FROM twins) WHERE t.id >= {first}"
    for table in (schema.chats, schema.players):
        copy(table, everybody, id="t.id + 2 * pair - 1", newest_message_id="0")
    ids = {name: f"{name} + 2 * pair - 1" for name in ("player_id", "opponent_id")}
    copy(schema.tallies, "(SELECT DISTINCT pair FROM twins)", **ids)
    copy(schema.matches, "twins ON original = t.id", id="copy")
    for table in _PARTS_OF_A_MATCH:
        source = "twins ON original = match_id ORDER BY copy"
        copy(table, source, match_id="copy", player_id="player_id + 2 * pair - 1")
    source = "twins ON original = subject ORDER BY copy"
    copy(schema.live_messages, source, subject="copy", chat_id="chat_id + 2 * pair - 1")


def copy_rows(database, table, source, **changed):
    columns = ", ".join(changed.get(c.name, f't."{c.name}"') for c in table.c)
    names = ", ".join(f'"{column.name}"' for column in table.c)
    database.execute(
        f"INSERT OR IGNORE INTO {table.name} ({names}) "
        f"SELECT {columns} FROM {table.name} t JOIN {source}"
    )
