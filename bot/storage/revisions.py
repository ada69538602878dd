"""Which release wrote a database, found without Alembic, which is slow to import."""

import re
from pathlib import Path

import migrations
from bot.storage.files import UnusableDatabaseError, looking_at


def known_revisions() -> list[str]:
    """Oldest first. Each migration's file name starts with its revision."""
    folder = Path(migrations.__file__).with_name("versions")
    return sorted(file.name[:4] for file in folder.glob("[0-9][0-9][0-9][0-9]_*.py"))


def revision_of(path: Path) -> str | None:
    """None for a missing or empty database. Refuses one that this release must not touch."""
    if not path.exists():
        return None
    with looking_at(path) as connection:
        connection.execute("BEGIN")
        rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        tables = {name for (name,) in rows}
        revision = None
        if "alembic_version" in tables:
            [(revision,)] = connection.execute("SELECT max(version_num) FROM alembic_version")
    if revision is None and tables <= {"alembic_version"}:
        return None
    known, ours = known_revisions(), {"matches", "moves"} <= tables
    if revision in known and ours:
        return str(revision)
    if revision and revision not in known and (ours or re.fullmatch(r"\d{4}", str(revision))):
        raise UnusableDatabaseError(
            f"{path} was written by a newer release of Pinnacolo (revision {revision!r}; this one "
            f"knows up to {known[-1]}), and is left untouched. Upgrade, or restore an older backup."
        )
    raise UnusableDatabaseError(
        f"{path} is another program's database, and is left untouched. Name a different file."
    )
