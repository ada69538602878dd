"""Alembic's entry point.

The bot supplies its connection, inside its own transaction. The `alembic` command has none, and
compares the schema with a scratch database: it never opens a real one.
"""

from typing import Any

from alembic import command, context
from alembic.migration import MigrationContext
from alembic.operations import Operations
from alembic.util import CommandError
from sqlalchemy import Connection, create_engine

from bot.storage.core.schema import metadata


def _run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        render_as_batch=True,
        transactional_ddl=True,
        process_revision_directives=_number_revision,
    )
    with context.begin_transaction():
        context.run_migrations()


def _number_revision(_context: Any, _revision: Any, scripts: list[Any]) -> None:
    scripts[0].rev_id = f"{int(context.script.get_current_head() or 0) + 1:04}"


def _build_newest(connection: Connection) -> None:
    # Not `command.upgrade`, which would enter this file again.
    scratch = MigrationContext.configure(connection)
    with Operations.context(scratch):
        for script in reversed(list(context.script.walk_revisions())):
            script.module.upgrade()
    scratch.stamp(context.script, "head")


if supplied := context.config.attributes.get("connection"):
    _run(supplied)
elif getattr(context.config.cmd_opts, "cmd", [None])[0] in (command.revision, command.check):
    with create_engine("sqlite://").begin() as in_memory:
        _build_newest(in_memory)
        _run(in_memory)
else:
    raise CommandError("The bot migrates its database when it starts. Use `revision` or `check`.")
