"""Backing up the database, and putting a backup in its place."""

import time
from itertools import count
from pathlib import Path

from bot.storage.errors import UnusableDatabaseError
from bot.storage.sqlite import files


def back_up(live: Path, target: Path, *, overwrite: bool = False) -> None:
    with files.explaining(live):
        if files.revision_of(live) is None:
            raise UnusableDatabaseError(
                f"There is no database at {live}. Run this with the bot's own folder and settings."
            )
    with files.explaining(target):
        _refuse_if_live(target, live)
        if target.is_dir():
            raise UnusableDatabaseError(f"{target} is a folder. Name a file inside it.")
        if target.exists() and not target.is_file():
            raise UnusableDatabaseError(f"{target} is not an ordinary file. Name another.")
        if target.exists() and not overwrite:
            raise UnusableDatabaseError(f"{target} exists. Name another file, or add --force.")
        if not target.parent.is_dir():
            raise UnusableDatabaseError(f"There is no folder {target.parent}. Create it first.")
        files.copy(live, target)


def restore(backup: Path, live: Path) -> Path | None:
    """Returns where the database that was there is now kept, if there was one."""
    with files.explaining(backup):
        _refuse_if_live(backup, live)
        if files.revision_of(backup) is None:
            raise UnusableDatabaseError(f"There is no backup at {backup}. Check the path.")
        files.require_intact(backup)
    with files.explaining(live):
        files.require_writable(live)
        files.make_folder(live.parent)
        files.require_closed(live)
        # Copied first, so that a full disk leaves the present database where it is.
        ready = Path(f"{live}.restoring")
        files.copy(backup, ready)
        kept = _unused_name(live) if live.exists() else None
        _move_aside(live, kept)
        ready.replace(live)
    return kept


def _refuse_if_live(path: Path, live: Path) -> None:
    same = path.exists() and live.exists() and path.samefile(live)
    if same or path.resolve() in files.with_companions(live):
        raise UnusableDatabaseError(f"{path} is the live database. Name another file.")


def _unused_name(live: Path) -> Path:
    names = (Path(f"{live}.replaced-{time.strftime('%Y%m%d')}-{n}.bak") for n in count(1))
    return next(name for name in names if not name.exists())


def _move_aside(live: Path, kept: Path | None) -> None:
    """The log must go too: SQLite would replay it over the restored file."""
    for file in files.with_companions(live):
        if kept and file.exists():
            file.replace(f"{kept}{file.name.removeprefix(live.name)}")
        else:
            file.unlink(missing_ok=True)
