"""Checks on the database that change nothing."""

import shlex
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from bot.findings import Finding, Verdict
from bot.storage.errors import StorageUnavailableError, UnusableDatabaseError
from bot.storage.revisions import known_revisions
from bot.storage.sqlite import files
from bot.storage.sqlite.files import revision_of

_MEGABYTE = 10**6
_SPARE_BYTES = 20 * _MEGABYTE
_OVERDUE_SECONDS = 60
_COUNTS = """
    SELECT (SELECT count(*) FROM updates WHERE state = 'waiting'),
           (SELECT min(received_at) FROM updates WHERE state = 'waiting'),
           (SELECT count(*) FROM deliveries),
           (SELECT count(*) FROM updates WHERE state = 'set_aside')
"""


def check_database(path: Path) -> Iterator[Finding]:
    try:
        with files.explaining(path):
            yield from _checks(path)
    except UnusableDatabaseError as error:
        yield Finding(Verdict.FIX, str(error))
    except StorageUnavailableError as error:
        advice = "Close any program that holds it, and check the disk"
        yield Finding(Verdict.FIX, f"{path} is unavailable: {error}. {advice}.")


def require_intact(path: Path) -> None:
    with files.looking_at(path) as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise UnusableDatabaseError(f"{path} is damaged. Restore an earlier backup.")


def _checks(path: Path) -> Iterator[Finding]:
    revision, newest = revision_of(path), known_revisions()[-1]
    files.require_writable(path)
    if revision is None:
        yield Finding(Verdict.OK, f"{path} will be created at the first start.")
    else:
        require_intact(path)
        yield Finding(Verdict.OK, f"{path} is intact, at revision {revision}.")
        if revision == newest:
            yield from _queues(path)
        else:
            yield Finding(Verdict.NOTE, f"The next start copies it and upgrades it to {newest}.")
    if exposed := files.exposed(path):
        command = shlex.join(["chmod", "600", *map(str, exposed)])
        yield Finding(Verdict.FIX, f"Other users can read the players' cards. Run: {command}")
    yield _space(path)


def _queues(path: Path) -> Iterator[Finding]:
    with files.looking_at(path) as connection:
        [(waiting, oldest, unsent, set_aside)] = connection.execute(_COUNTS)
    counts = f"Updates waiting: {waiting}. Messages to send: {unsent}."
    if waiting and time.time() - oldest > _OVERDUE_SECONDS:
        yield Finding(Verdict.NOTE, f"{counts} Some have waited over a minute: is the bot running?")
    else:
        yield Finding(Verdict.OK, counts)
    if set_aside:
        yield Finding(Verdict.NOTE, f"Updates set aside: {set_aside}. The log says why.")


def _space(path: Path) -> Finding:
    free = shutil.disk_usage(next(folder for folder in path.parents if folder.exists())).free
    # An upgrade starts with a copy.
    needed = _SPARE_BYTES + (path.stat().st_size if path.exists() else 0)
    said = f"{free // _MEGABYTE} MB free on its disk."
    if free < needed:
        return Finding(Verdict.FIX, f"Only {said} Make room for {needed // _MEGABYTE} MB.")
    return Finding(Verdict.OK, said)
