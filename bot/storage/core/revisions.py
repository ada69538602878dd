"""Which release wrote a database, and bringing it up to this one."""

import re
from functools import cache

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from bot.storage.core.errors import UnusableDatabaseError


@cache
def known_revisions() -> tuple[str, ...]:
    """Oldest first."""
    scripts = ScriptDirectory.from_config(_config()).walk_revisions()
    return tuple(script.revision for script in scripts)[::-1]


def revision_in(connection: Connection, name: object) -> str | None:
    """None for an empty database. Refuses one that this release must not touch."""
    tables, revision = set(inspect(connection).get_table_names()), None
    if "alembic_version" in tables:
        latest = connection.exec_driver_sql("SELECT max(version_num) FROM alembic_version")
        revision = latest.scalar()
    if revision is None and tables <= {"alembic_version"}:
        return None
    known, ours = known_revisions(), {"matches", "moves"} <= tables
    if revision in known and ours:
        return str(revision)
    if revision and revision not in known and (ours or re.fullmatch(r"\d{4}", str(revision))):
        raise UnusableDatabaseError(
            f"{name} was written by a newer release of Pinnacolo (revision {revision!r}; this one "
            f"knows up to {known[-1]}), and is left untouched. Upgrade, or restore an older backup."
        )
    raise UnusableDatabaseError(
        f"{name} is another program's database, and is left untouched. Name a different one."
    )


def upgrade(connection: Connection) -> None:
    """Apply the migrations that are missing, inside the caller's transaction."""
    command.upgrade(_config(connection), "head")


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:.")
    return config
