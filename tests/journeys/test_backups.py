"""The daily backups."""

import os
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from bot.findings import Verdict
from bot.storage.checkup import check_backups
from bot.storage.daily_backups import DailyBackups
from tests.support.files import zero_a_page

pytestmark = pytest.mark.sqlite
DAY = 86400


@pytest.fixture(autouse=True)
async def as_by_default(club):
    await club.back_up_daily()


@pytest.fixture
def folder(club):
    return club.path.with_name("backups")


def kept(folder):
    return sorted(folder.glob("pinnacolo.db.daily-*.bak"))


def names_in(backup):
    with closing(sqlite3.connect(backup)) as database:
        return [name for (name,) in database.execute("SELECT name FROM players WHERE id > 0")]


async def next_backup(club, folder, days=1):
    before = kept(folder)
    await club.skip(days * DAY)
    assert kept(folder)[-1] != before[-1]


async def test_each_day_has_one_and_a_week_of_them_is_kept(club, bruno, folder):
    await bruno.say("/start")
    hosts_own = folder / "pinnacolo-2001-01-01.db"
    left_by_a_kill = folder / ".pinnacolo.db.daily-2001-01-01.bak.x1"
    for file in (hosts_own, left_by_a_kill):
        file.write_text("x")
    await next_backup(club, folder)
    await bruno.forget()
    for _ in range(6):
        await next_backup(club, folder)
    assert [names_in(backup) for backup in kept(folder)] == [["Bruno"]] + [[]] * 6
    await next_backup(club, folder)
    assert [names_in(backup) for backup in kept(folder)] == [[]] * 7
    assert set(folder.iterdir()) == {hosts_own, *kept(folder)}
    assert {file.stat().st_mode & 0o077 for file in (folder, *kept(folder))} == {0}


@pytest.mark.parametrize("wrong_by", [365, -365])
async def test_a_day_of_wrong_clock_costs_neither_the_week_nor_the_newest(club, tmp_path, wrong_by):
    daily, today = DailyBackups(club.path, tmp_path / "copies"), date(2030, 1, 20)
    for ago in reversed(range(7)):
        daily.make(today - timedelta(ago))
    daily.make(today + timedelta(wrong_by))
    assert (len(daily.kept(today)), daily.kept(today)[-1]) == (6, daily.file_for(today))
    daily.make(today + timedelta(1))
    assert daily.kept(today) == [daily.file_for(today + timedelta(n)) for n in range(-4, 2)]


async def test_they_can_be_moved_or_turned_off_and_privacy_says_which(club, bruno, tmp_path):
    elsewhere = tmp_path / "a disk [1]" / "copies"
    await club.restart(pinnacolo_backups=str(elsewhere), pinnacolo_admins=[bruno.phone.id])
    assert kept(elsewhere)
    assert "7 days" in (await bruno.say("/privacy")).text
    assert "none" not in (await bruno.say("/admin")).text

    await club.restart(pinnacolo_backups="off")
    await club.skip(DAY)
    assert "7 days" not in (await bruno.say("/privacy")).text
    assert "turned off" in (await bruno.say("/admin")).text
    assert len(kept(elsewhere)) == 1


@pytest.mark.troubled
@pytest.mark.process
async def test_a_damaged_database_displaces_no_backup_and_admins_are_told(
    club, bruno, folder, caplog
):
    await bruno.say("/start")
    await club.restart(pinnacolo_admins=[bruno.phone.id])
    good = kept(folder)
    zero_a_page(club.path, "blocks")
    await club.skip(10 * DAY)
    assert "backup failed" in bruno.last.text
    assert "is damaged" in caplog.text
    assert list(folder.iterdir()) == good


@pytest.mark.troubled
async def test_a_folder_that_cannot_be_used_is_named_and_tried_again(club, bruno, tmp_path, caplog):
    (tmp_path / "disk").write_text("not a folder")
    wanted = tmp_path / "disk" / "copies"
    await club.restart(pinnacolo_backups=str(wanted))
    assert "No daily backup was made" in caplog.text
    assert [f.verdict for f in check_backups(club.database_url, wanted)] == [Verdict.FIX]
    assert "Hello" in (await bruno.say("/start")).text
    (tmp_path / "disk").unlink()
    await club.skip(3601)
    assert kept(wanted)
    assert [f.verdict for f in check_backups(club.database_url, wanted)] == [Verdict.OK]


async def test_the_doctor_notices_that_they_have_stopped(club, folder):
    os.utime(kept(folder)[-1], (1, 1))
    assert "No backup for over two days" in str(list(check_backups(club.database_url, True)))
