import shutil
from pathlib import Path

import pytest

from bot.storage.core.errors import UnusableDatabaseError
from bot.storage.core.sqlite.backup import back_up, restore
from tests.support import tables
from tests.support.command import finish, read_until, running
from tests.support.storage.files import zero_a_page


async def command(club, *arguments):
    url = f"sqlite:///{club.path}"
    async with running(club.path.parent, *arguments, DATABASE_URL=url) as process:
        return await finish(process)


@pytest.mark.process
async def test_a_match_backed_up_while_played_resumes_after_a_restore(club, anna, bruno, tmp_path):
    await club.begin(anna, bruno)
    await club.play(anna, bruno, taps=5)
    saved = club.moves()
    assert (await command(club, "backup", "copy.db"))[0] == 0
    assert [(f.name, f.stat().st_mode & 0o777) for f in tmp_path.glob("*copy*")] == [
        ("copy.db", 0o600)
    ]
    await club.play(anna, bruno, taps=4)

    status, output = await command(club, "restore", "copy.db")
    assert status == 2
    assert "Stop the bot first" in output
    log = Path(f"{club.path}-wal")
    shutil.copy(log, tmp_path / "log")
    await club.stop()
    shutil.copy(tmp_path / "log", log)  # As a kill would have left it.
    kept = restore(tmp_path / "copy.db", club.path)
    assert kept.exists()
    await club.start()
    assert club.moves() == saved

    for person in (anna, bruno):
        await person.say("/games")
    await club.fast_forward(anna)
    assert tables.is_result(anna.last)
    assert club.moves()[: len(saved)] == saved


async def test_a_backup_overwrites_only_when_told_and_never_the_database(club, tmp_path):
    taken = tmp_path / "taken"
    taken.write_text("precious")
    (tmp_path / "link").symlink_to(club.path)
    for name in ("pinnacolo.db", "pinnacolo.db-wal", "link"):
        with pytest.raises(UnusableDatabaseError, match="live database"):
            back_up(club.path, tmp_path / name, overwrite=True)
    for target, said in ((taken, "--force"), (tmp_path, "folder"), (tmp_path / "a/b", "no folder")):
        with pytest.raises(UnusableDatabaseError, match=said):
            back_up(club.path, target)
    with pytest.raises(UnusableDatabaseError, match="no database"):
        back_up(tmp_path / "absent.db", taken, overwrite=True)
    assert taken.read_text() == "precious"
    back_up(club.path, taken, overwrite=True)
    assert taken.read_bytes().startswith(b"SQLite")


async def test_a_restore_replaces_a_damaged_database_but_takes_no_damaged_backup(club, tmp_path):
    good, bad, live = (tmp_path / name for name in ("good", "bad", "live.db"))
    back_up(club.path, good)
    bad.write_bytes(good.read_bytes()[:-4096] + bytes(4096))
    live.write_text("rubble" * 100)
    with pytest.raises(UnusableDatabaseError, match="damaged"):
        restore(bad, live)
    assert restore(good, live).read_text() == "rubble" * 100
    assert live.read_bytes().startswith(b"SQLite")


@pytest.mark.process
@pytest.mark.parametrize("table", ["moves", "players", "ix_seats_alert_at"])
async def test_a_zeroed_page_displaces_no_backup_and_stops_the_bot_with_advice(
    club, anna, bruno, tmp_path, table
):
    await club.back_up_daily()
    await club.begin(anna, bruno)
    await club.stop()
    back_up(club.path, tmp_path / "good")
    good = (tmp_path / "good").read_bytes()
    zero_a_page(club.path, table)

    status, output = await command(club, "backup", "good", "--force")
    assert (status, f"{club.path} is damaged" in output) == (2, True)
    assert (tmp_path / "good").read_bytes() == good
    assert not list(tmp_path.glob(".good*"))

    async with running(tmp_path, "run", **club.environment) as process:
        status, output = await finish(process)
    assert (status, "Traceback" in output) == (2, False)
    assert all(words in output for words in ("is damaged", "pinnacolo restore", ".daily-"))


@pytest.mark.process
async def test_damage_that_is_met_while_running_stops_the_bot_in_the_same_way(
    club, bruno, tmp_path
):
    await club.stop()
    async with running(tmp_path, "run", **club.environment) as process:
        await read_until(process, "ready")
        zero_a_page(club.path, "blocks")
        zero_a_page(club.path, "sqlite_autoindex_blocks_1")
        bruno.phone.send("/settings")
        status, output = await finish(process)
    assert (status, "is damaged" in output, "Traceback" in output) == (2, True, False)
