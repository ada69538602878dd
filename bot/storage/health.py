"""Checks on the database that change nothing."""

import shlex
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Connection, make_url

from bot.findings import Finding, Verdict
from bot.storage.database import is_sqlite
from bot.storage.errors import StorageUnavailableError, UnusableDatabaseError
from bot.storage.postgres.connecting import NAME, transaction_on
from bot.storage.revisions import known_revisions, revision_in
from bot.storage.sqlite import files

_MEGABYTE = 10**6
_SPARE_BYTES = 20 * _MEGABYTE
_OVERDUE_SECONDS = 60
_COUNTS = """
    SELECT (SELECT count(*) FROM updates WHERE state = 'waiting'),
           (SELECT min(received_at) FROM updates WHERE state = 'waiting'),
           (SELECT count(*) FROM deliveries),
           (SELECT count(*) FROM updates WHERE state = 'set_aside')
"""


def check_database(url: str) -> Iterator[Finding]:
    on_file = is_sqlite(url)
    try:
        yield from _check_file(files.path_of(url)) if on_file else _check_server(url)
    except UnusableDatabaseError as error:
        yield Finding(Verdict.FIX, str(error))
    except StorageUnavailableError as error:
        advice = "Check that the server runs, and DATABASE_URL"
        if on_file:
            advice = "Close any program that holds it, and check the disk"
        yield Finding(Verdict.FIX, f"The database is unavailable: {error}. {advice}.")


def _check_server(url: str) -> Iterator[Finding]:
    with transaction_on(make_url(url)) as connection:
        may_create = "SELECT has_schema_privilege(current_schema(), 'CREATE')"
        if not connection.exec_driver_sql(may_create).scalar():
            yield Finding(Verdict.FIX, "Its user may not create tables. Make them its owner.")
        if revision := revision_in(connection, NAME):
            yield Finding(Verdict.OK, f"{NAME} answers, at revision {revision}.")
            yield from _check_contents(connection, revision)
        else:
            yield Finding(Verdict.OK, f"{NAME} answers, and gets its tables at the first start.")


def _check_file(path: Path) -> Iterator[Finding]:
    with files.explaining(path):
        revision = files.revision_of(path)
        files.require_writable(path)
        if revision is None:
            yield Finding(Verdict.OK, f"{path} will be created at the first start.")
        else:
            files.require_intact(path)
            yield Finding(Verdict.OK, f"{path} is intact, at revision {revision}.")
            with files.snapshot_of(path) as connection:
                yield from _check_contents(connection, revision)
        if exposed := files.exposed(path):
            command = shlex.join(["chmod", "600", *map(str, exposed)])
            yield Finding(Verdict.FIX, f"Other users can read the players' cards. Run: {command}")
        yield _check_space(path)


def _check_contents(connection: Connection, revision: str) -> Iterator[Finding]:
    if revision != (newest := known_revisions()[-1]):
        yield Finding(Verdict.NOTE, f"The next start upgrades it to {newest}.")
        return
    waiting, oldest, unsent, set_aside = connection.exec_driver_sql(_COUNTS).one()
    counts = f"Updates waiting: {waiting}. Messages to send: {unsent}."
    if waiting and time.time() - oldest > _OVERDUE_SECONDS:
        yield Finding(Verdict.NOTE, f"{counts} Some have waited over a minute: is the bot running?")
    else:
        yield Finding(Verdict.OK, counts)
    if set_aside:
        yield Finding(Verdict.NOTE, f"Updates set aside: {set_aside}. The log says why.")


def _check_space(path: Path) -> Finding:
    free = shutil.disk_usage(next(folder for folder in path.parents if folder.exists())).free
    # An upgrade starts with a copy.
    needed = _SPARE_BYTES + (path.stat().st_size if path.exists() else 0)
    said = f"{free // _MEGABYTE} MB free on its disk."
    if free < needed:
        return Finding(Verdict.FIX, f"Only {said} Make room for {needed // _MEGABYTE} MB.")
    return Finding(Verdict.OK, said)
