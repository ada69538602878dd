"""The folder of daily backups."""

import glob
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple, Self

from bot.model.hosting import BACKUP_DAYS
from bot.storage.database import is_sqlite
from bot.storage.sqlite import files

# A clock that is wrong for a day must not cost the whole week.
_DELETED_A_DAY = 2


class DailyBackups(NamedTuple):
    live: Path
    folder: Path

    @classmethod
    def of(cls, database_url: str, setting: Path | bool) -> Self | None:
        """None where the bot makes none."""
        if setting is False or not is_sqlite(database_url):
            return None
        live = files.path_of(database_url)
        return cls(live, live.with_name("backups") if setting is True else setting.resolve())

    def file_for(self, day: date) -> Path:
        # Unlike any name that a host would give a backup of their own, which must not be deleted.
        return self.folder / f"{self.live.name}.daily-{day}.bak"

    def kept(self, today: date) -> list[Path]:
        """The newest last. Any that a wrong clock dated ahead come first."""
        latest = self.file_for(today + timedelta(1))
        return sorted(self.folder.glob(self._pattern), key=lambda file: (file <= latest, file))

    def newest_at(self, today: date) -> float | None:
        with files.explaining(self.folder):
            return next((newest.stat().st_mtime for newest in self.kept(today)[-1:]), None)

    def make(self, day: date) -> bool:
        """False if that day has one. Older ones go only once a new one is verified."""
        target = self.file_for(day)
        with files.explaining(target):
            if target.exists():
                return False
            files.make_folder(self.folder)
            # A kill in mid-copy leaves these.
            for draft in self.folder.glob(f".{self._pattern}.*"):
                draft.unlink()
            files.copy(self.live, target)
            week = {self.file_for(day - timedelta(ago)) for ago in range(-1, BACKUP_DAYS)}
            for old in [file for file in self.kept(day) if file not in week][:_DELETED_A_DAY]:
                old.unlink()
        return True

    @property
    def _pattern(self) -> str:
        return f"{glob.escape(self.live.name)}.daily-????-??-??.bak"
