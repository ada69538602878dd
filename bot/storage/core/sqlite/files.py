"""A SQLite database as files on disk: looking without changing, copying, keeping private."""

import errno
import os
import sqlite3
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, make_url
from sqlalchemy.exc import DBAPIError

from bot.clock import SYSTEM_CLOCK
from bot.storage.core.errors import (
    DamagedDatabaseError,
    StorageUnavailableError,
    UnusableDatabaseError,
)
from bot.storage.core.revisions import revision_in
from bot.storage.core.sqlite import decoding

DRAFT = ".pinnacolo-draft-"
DRAFT_SECONDS = 3600
"""Until then a draft may be one that another process is still writing."""
_BUSY_SECONDS = 2
_PASSING = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def path_of(url: str) -> Path:
    return Path(make_url(url).database or "").resolve()


def with_companions(path: Path) -> list[Path]:
    """The database, then the files that SQLite keeps beside it."""
    return [Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Sort failures into those that may pass, and those that the host must fix."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = error.sqlite_errorcode & 0xFF
        if code in _PASSING:
            raise StorageUnavailableError(str(error)) from None
        if code == sqlite3.SQLITE_CORRUPT:
            raise DamagedDatabaseError(path) from None
        if code == sqlite3.SQLITE_NOTADB:
            advice = "is not a SQLite database, or is damaged. Check the path, or restore a backup"
        else:
            advice = f"cannot be used: {error}. Check its permissions, and its folder's"
        raise UnusableDatabaseError(f"{path} {advice}.") from None
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise StorageUnavailableError("the disk is full") from None
        raise UnusableDatabaseError(
            f"{path} cannot be used: {error.strerror}. Check the path and its permissions."
        ) from None


@contextmanager
def looking_at(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that leaves the file as it found it."""
    if path.is_dir():
        raise UnusableDatabaseError(f"{path} is a folder. Name a file inside it.")
    # On closing, a writable connection would fold a log into the file; where there is no log,
    # a read-only one would leave an empty one behind.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    with closing(decoding.Connection(uri, uri=True, timeout=_BUSY_SECONDS)) as connection:
        connection.execute("PRAGMA query_only=ON")
        yield connection


@contextmanager
def snapshot_of(path: Path) -> Iterator[Connection]:
    """The same through SQLAlchemy, but with the driver's own errors, for `explaining`."""
    with looking_at(path) as raw:
        try:
            with decoding.engine_over(raw).connect() as connection:
                connection.exec_driver_sql("BEGIN")
                yield connection
        except DBAPIError as error:
            raise (error.orig or error) from None


def revision_of(path: Path) -> str | None:
    """None for a missing or empty database. Refuses one that this release must not touch."""
    if not path.exists():
        return None
    with snapshot_of(path) as connection:
        return revision_in(connection, path)


def require_writable(path: Path, setting: str = "DATABASE_URL") -> None:
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir():
        raise UnusableDatabaseError(f"{folder} is a file, so it cannot hold {path.name}.")
    for needed in (folder, *with_companions(path)):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise UnusableDatabaseError(
                f"This user cannot write to {needed}. "
                f"Change its owner or permissions, or point {setting} elsewhere."
            )


def require_intact(path: Path, *, quick: bool = False) -> None:
    """A `quick` check reads every page, but does not compare indexes with their tables."""
    with looking_at(path) as connection:
        _verify(connection, path, "quick_check" if quick else "integrity_check")


def _verify(connection: sqlite3.Connection, path: Path, check: str = "integrity_check") -> None:
    with explaining(path):
        if connection.execute(f"PRAGMA {check}(1)").fetchall() != [("ok",)]:
            raise DamagedDatabaseError(path)


def require_closed(path: Path) -> None:
    if not path.exists():
        return
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as connection:
        try:
            # In this mode even an idle connection elsewhere is in the way.
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            # Any other error is damage, which is what a restore is for.
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise UnusableDatabaseError(f"{path} is in use. Stop the bot first.") from None


def require_same_bot(path: Path, other: Path) -> None:
    """One that cannot be read, or that no bot has claimed, passes."""
    owners: set[object] = set()
    for file in (path, other):
        with suppress(sqlite3.Error), looking_at(file) as connection:
            owners.update(connection.execute("SELECT bot_id FROM owner"))
    if len(owners) > 1:
        raise UnusableDatabaseError(f"{path} is another bot's. Give each bot a folder of its own.")


def make_folder(folder: Path, like: Path | None = None) -> None:
    for level in reversed((folder, *folder.parents)):
        if not level.exists():
            level.mkdir(mode=0o700, exist_ok=True)
            give_owner(level, like or level.parent)


def give_owner(path: Path, like: Path) -> None:
    """What root makes for the bot must be its user's, who could not open it otherwise."""
    if sys.platform != "win32" and os.geteuid() == 0:
        model = like.stat()
        with suppress(PermissionError):  # A disk without owners.
            os.chown(path, model.st_uid, model.st_gid, follow_symlinks=False)


def require_own(path: Path) -> None:
    """Only root can leave a new file to the old one's user."""
    if sys.platform != "win32" and path.exists() and os.geteuid() not in (0, path.stat().st_uid):
        raise UnusableDatabaseError(f"{path} is another user's. Run this as that user, or as root.")


def exposed(path: Path) -> list[Path]:
    """Those of a database's files that other users may read or write."""
    found = []
    for file in with_companions(path) if os.name == "posix" else ():
        with suppress(FileNotFoundError):
            if file.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
                found.append(file)
    return found


@contextmanager
def draft_of(source: Path, folder: Path) -> Iterator[Path]:
    """A private, self-contained and verified snapshot, deleted afterwards unless it is moved."""
    for left in folder.glob(f"{DRAFT}*"):  # By a command that was killed.
        with suppress(OSError):
            if SYSTEM_CLOCK() - left.stat().st_mtime > DRAFT_SECONDS:
                left.unlink()
    handle, name = tempfile.mkstemp(prefix=DRAFT, dir=folder)
    os.close(handle)
    draft = Path(name)
    try:
        give_owner(draft, source)
        with looking_at(source) as original, closing(sqlite3.connect(draft)) as duplicate:
            # Reading first holds one snapshot, and times out where backup() would wait for ever.
            original.execute("BEGIN")
            with explaining(source):
                original.execute("SELECT count(*) FROM sqlite_master").fetchall()
            original.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode=DELETE")
            # Pages are copied unread, damaged ones too.
            _verify(duplicate, source)
        yield draft
    finally:
        for leftover in with_companions(draft):
            leftover.unlink(missing_ok=True)


def copy(source: Path, target: Path) -> None:
    """It appears whole and verified, or not at all."""
    with draft_of(source, target.parent) as draft:
        put(draft, target)


def put(draft: Path, target: Path) -> None:
    # SQLite would replay an earlier file's log over it.
    for stale in with_companions(target)[1:]:
        stale.unlink(missing_ok=True)
    draft.replace(target)
    _sync(target.parent)


def _sync(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network disks cannot.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
