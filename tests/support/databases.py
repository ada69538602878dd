"""What every test's database would otherwise pay for again: migrations, and compiling SQL."""

import sqlite3
from contextlib import closing
from functools import cache

from sqlalchemy import Engine, event

from bot.storage.revisions import upgrade
from bot.storage.sqlite.decoding import engine_over

_dialects, _compiled = {}, {}


def write_migrated(path):
    path.touch(mode=0o600)
    path.write_bytes(_migrated())


@cache
def _migrated():
    with closing(sqlite3.connect(":memory:")) as database:
        with engine_over(database).begin() as connection:
            upgrade(connection)
        return database.serialize()


@event.listens_for(Engine, "engine_connect")
def _share_compiled_sql(connection):
    """A statement is compiled for one dialect object, and each engine makes its own."""
    if connection.engine.hide_parameters:  # One of the bot's, which are all set up alike.
        connection.dialect = _dialects.setdefault(type(connection.dialect), connection.dialect)
        connection.execution_options(compiled_cache=_compiled)
