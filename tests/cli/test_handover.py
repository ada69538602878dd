"""A database changes hands: to another bot, to another user, or back from a backup."""

import asyncio
import os
import shutil
from pathlib import Path

import pytest

from bot.cli.restoring import keep_decisions
from bot.playground import serve
from bot.storage.core.errors import UnusableDatabaseError
from bot.storage.core.sqlite import backup
from bot.storage.core.sqlite.copies import Copies
from bot.storage.core.sqlite.preparing import prepare
from bot.storage.doctor.checkup import check_database
from bot.usecases.admin.handover import adopt
from tests.releases.released import FOLDER
from tests.support import tables
from tests.support.command import finish, read_until, running
from tests.support.loop import until

NOBODY = 65534


@pytest.mark.process
async def test_another_bots_database_is_refused_until_it_is_adopted(club, anna, bruno, tmp_path):
    await club.begin(anna, bruno)
    await club.play(anna, bruno, taps=3)
    await club.stop()
    await club.write("UPDATE owner SET bot_id = 7")
    assert "--adopt" in str(list(check_database(club.database_url, bot_id=8)))
    async with serve(club.telegram) as url:
        settings, sent = club.environment | {"TELEGRAM_API_URL": url}, len(bruno.received)
        async with running(tmp_path, "run", **settings) as process:
            status, output = await finish(process)
        assert (status, "`pinnacolo run --adopt`" in output) == (2, True)
        mistyped = settings | {"TELEGRAM_BOT_TOKEN": "8:" + "x" * 35}
        async with running(tmp_path, "run", "--adopt", **mistyped) as process:
            assert (await finish(process))[0] == 1
        assert club.sql("SELECT bot_id FROM owner") == [(7,)]
        async with running(tmp_path, "run", "--adopt", **settings) as process:
            await read_until(process, "Your bot is ready")
            await until(lambda: len(bruno.received) > sent)
    assert tables.is_table(bruno.last)
    await club.start()
    assert len(club.moves()) >= 3


async def restored(club, file):
    """Returns what the command says."""
    await club.stop()
    copies, said = Copies.of(club.database_url, True), []
    await asyncio.to_thread(
        backup.restore,
        file,
        club.path,
        lambda draft: said.extend(keep_decisions(file, copies, draft)),
    )
    return " ".join(said)


@pytest.fixture
async def monday(club, anna, bruno, carla, tmp_path):
    """A backup. After it, Bruno is erased and starts afresh, and Carla is banned."""
    await club.restart(pinnacolo_admins=[anna.phone.id])
    await club.begin(anna, bruno)
    await club.begin(anna, carla)
    backup.back_up(club.path, tmp_path / "monday.db")
    os.utime(tmp_path / "monday.db", (1, 1))
    await bruno.forget()
    await bruno.say("/start")
    await anna.say(f"/admin ban {carla.phone.id}")
    await anna.tap(anna.last.buttons[0], anna.last)
    assert club.count("bans") == 1
    return tmp_path / "monday.db"


@pytest.mark.sqlite
@pytest.mark.process
@pytest.mark.parametrize("live", ["readable", "lost, with a later copy"])
async def test_erasures_and_bans_outlast_a_restore(club, monday, live):
    if live != "readable":
        await club.back_up_daily()
        await club.until(lambda: list(club.path.parent.glob("backups/*.bak")))
        await club.stop()
        club.path.write_text("rubble" * 100)
    said = await restored(club, monday)
    assert ("erasures 1, bans 1" in said, "could not be read" in said) == (True, live != "readable")
    assert b"Bruno" not in club.path.read_bytes()
    assert club.sql("SELECT count(*) FROM matches WHERE finished_at IS NULL") == [(0,)]
    assert club.count("bans") == 1


@pytest.mark.sqlite
@pytest.mark.process
async def test_a_later_account_is_not_erased_and_what_is_unknown_is_said(club, monday, tmp_path):
    backup.back_up(club.path, tmp_path / "tuesday.db")
    assert "erasures 0, bans 0" in await restored(club, tmp_path / "tuesday.db")
    assert b"Bruno" in club.path.read_bytes()
    for file in tmp_path.glob("pinnacolo.db*"):
        file.unlink()
    assert "anybody erased or banned after the backup is back" in await restored(club, monday)
    released = FOLDER / "schema-0011" / "database.sqlite"
    assert "kept no mark" in await restored(club, Path(shutil.copy(released, tmp_path)))


@pytest.mark.sqlite
async def test_a_hosts_backup_cannot_take_a_name_that_the_bot_would_delete(club, tmp_path):
    with pytest.raises(UnusableDatabaseError, match="Choose another"):
        backup.back_up(club.path, tmp_path / "pinnacolo.db.revision-0011.bak")


@pytest.mark.sqlite
@pytest.mark.skipif(os.geteuid() != 0, reason="only root can make files for another user")
async def test_what_root_makes_or_replaces_is_the_bots_users(club, tmp_path):
    await club.stop()
    home = tmp_path / "home"
    home.mkdir()
    os.chown(home, NOBODY, NOBODY)
    club.path = home / "data" / "pinnacolo.db"
    await club.back_up_daily()
    backup.back_up(club.path, home / "monday.db")
    running = {file.name: file.stat().st_uid for file in home.rglob("*")}
    await club.stop()
    backup.restore(
        Path(shutil.copy(FOLDER / "schema-0011" / "database.sqlite", tmp_path)), club.path
    )
    prepare(str(club.path))
    owners = running | {file.name: file.stat().st_uid for file in home.rglob("*")}
    assert (len(owners) >= 10, set(owners.values())) == (True, {NOBODY}), owners


@pytest.mark.sqlite
async def test_a_restore_keeps_the_mode_by_which_a_group_uses_the_database(club, tmp_path):
    backup.back_up(club.path, tmp_path / "monday.db")
    await club.stop()
    club.path.chmod(0o660)
    backup.restore(tmp_path / "monday.db", club.path)
    assert club.path.stat().st_mode & 0o777 == 0o660


@pytest.mark.sqlite
async def test_another_user_is_told_not_to_restore(club, tmp_path, monkeypatch):
    backup.back_up(club.path, tmp_path / "monday.db")
    await club.stop()
    monkeypatch.setattr(os, "geteuid", lambda: 12345)
    with pytest.raises(UnusableDatabaseError, match="another user's"):
        backup.restore(tmp_path / "monday.db", club.path)


async def test_a_database_from_before_owners_is_handed_over_too(club, anna, bruno):
    await club.begin(anna, bruno)
    await club.write("DELETE FROM owner")
    async with club.database.writing() as tx:
        await adopt(tx, 8)
    await club.settle()
    assert (club.sql("SELECT bot_id FROM owner"), len(bruno.tables)) == ([(8,)], 2)
