import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.storage.core import migrate as migration
from bot.storage.core.database import Database
from bot.storage.core.errors import StorageUnavailableError, UnusableDatabaseError
from bot.storage.core.sqlite import preparing
from bot.storage.core.sqlite.files import revision_of

pytestmark = pytest.mark.sqlite


async def start(path):
    database = Database(f"sqlite:///{path}")
    try:
        await migration.migrate(database)
        async with database.writing():
            return {file.name: mode(file) for file in path.parent.glob(f"{path.name}*")}
    finally:
        await database.close()


def mode(path):
    return path.stat().st_mode & 0o777


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.fixture
async def path(tmp_path):
    await start(tmp_path / "data" / "p.db")
    return tmp_path / "data" / "p.db"


async def test_the_files_are_private_and_a_looser_one_is_tightened(path):
    assert (mode(path.parent), mode(path)) == (0o700, 0o600)
    path.chmod(0o664)
    modes = await start(path)
    assert modes == {"p.db": 0o600, "p.db-wal": 0o600, "p.db-shm": 0o600}


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda p: sql(p, "UPDATE alembic_version SET version_num = '9999'"), "newer release"),
        (lambda p: p.write_text("a shopping list\n" * 20), "not a SQLite database"),
        (lambda p: (p.unlink(), sql(p, "CREATE TABLE recipes (x)")), "another program's"),
    ],
)
async def test_a_file_that_is_not_for_this_release_is_refused_untouched(path, spoil, said):
    spoil(path)
    before = contents(path.parent)
    with pytest.raises(UnusableDatabaseError, match=said):
        await start(path)
    assert contents(path.parent) == before


async def test_a_newer_release_that_crashed_keeps_its_log(path, tmp_path):
    with closing(sqlite3.connect(path, isolation_level=None)) as newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
        crashed = shutil.copytree(path.parent, tmp_path / "crashed")
    before = contents(crashed)
    with pytest.raises(UnusableDatabaseError, match="newer release"):
        await start(crashed / "p.db")
    after = contents(crashed)
    assert (after["p.db"], after["p.db-wal"]) == (before["p.db"], before["p.db-wal"])


async def test_an_impossible_path_is_named(path):
    with pytest.raises(UnusableDatabaseError, match="is a folder"):
        await start(path.parent)
    with pytest.raises(UnusableDatabaseError, match="is a file"):
        await start(path / "p.db")


async def test_an_unwritable_folder_is_named(tmp_path, monkeypatch):
    # Tests may run as root, whom no mode stops.
    monkeypatch.setattr(os, "access", lambda path, _: path != tmp_path)
    with pytest.raises(UnusableDatabaseError, match=f"cannot write to {tmp_path}"):
        await start(tmp_path / "data" / "p.db")


async def test_a_database_is_copied_before_it_is_migrated(path, monkeypatch):
    old = revision_of(path)
    monkeypatch.setattr(preparing, "known_revisions", lambda: [old, "9999"])
    monkeypatch.setattr(migration, "upgrade", lambda c: c.exec_driver_sql("DROP TABLE moves"))
    await start(path)
    kept = path.with_name(f"p.db.revision-{old}.bak")
    moves = "SELECT count(*) FROM sqlite_master WHERE name = 'moves'"
    assert (sql(kept, moves), sql(path, moves)) == ([(1,)], [(0,)])
    assert mode(kept) == 0o600


async def test_a_locked_file_is_an_outage_and_not_a_refusal(path, monkeypatch):
    monkeypatch.setattr("bot.storage.core.sqlite.files._BUSY_SECONDS", 0)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(StorageUnavailableError, match="locked"):
            await start(path)
