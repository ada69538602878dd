"""Reading the erasures and bans that a restore must not undo, from whatever still holds them."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import inspect, select

from bot.storage.core.columns import is_time
from bot.storage.core.errors import StorageUnavailableError, UnusableDatabaseError
from bot.storage.core.schema import bans, erasures
from bot.storage.core.sqlite import files
from bot.storage.core.sqlite.copies import Copies


class Decisions(NamedTuple):
    """`source` is the newest file that could be read. Erasures are by their marks."""

    source: Path | None
    erasures: dict[str, float]
    banned: list[int]


def since(backup: Path, copies: Copies) -> Decisions:
    """Marks come from every copy. Bans come from the newest alone, since one can be lifted."""
    found, made_at = Decisions(None, {}, []), backup.stat().st_mtime
    for file in (copies.live, *copies.whole()):
        with suppress(UnusableDatabaseError, StorageUnavailableError), files.explaining(file):
            files.require_same_bot(file, backup)
            marks, banned = _read(file)
            found.erasures.update(marks)
            if found.source is None and (file == copies.live or file.stat().st_mtime > made_at):
                found = found._replace(source=file, banned=banned)
    return found


def _read(file: Path) -> tuple[dict[str, float], list[int]]:
    if files.revision_of(file) is None:
        raise UnusableDatabaseError(f"There is no database at {file}.")
    with files.snapshot_of(file) as connection:
        marks, banned = (
            connection.execute(select(table)).all()
            if inspect(connection).has_table(table.name)
            else []
            for table in (erasures, bans)
        )
    return (
        {mark: at for mark, at in marks if isinstance(mark, str) and is_time(at)},
        [person_id for (person_id,) in banned if isinstance(person_id, int)],
    )
