"""Reading either database, without the bot's own storage code."""

import sqlite3
from contextlib import closing

import psycopg


class SqliteReader:
    not_ready = sqlite3.OperationalError
    """Not created yet, or being recovered."""

    def __init__(self, path):
        self.url = f"sqlite:///{path}"
        self._path = path

    def rows(self, statement, *values):
        # Read-only, so that recovering the file after a kill is left to the bot.
        with closing(sqlite3.connect(f"{self._path.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(statement, values).fetchall()

    def tables(self):
        return [name for (name,) in self.rows("SELECT name FROM sqlite_master WHERE type='table'")]

    def files(self):
        """The database and its log. Backups may keep people who were erased since."""
        return list(self._path.parent.glob(f"{self._path.name}*"))


class PostgresReader:
    not_ready = psycopg.errors.UndefinedTable

    def __init__(self, url):
        self.url = url
        self._connection = psycopg.connect(url, autocommit=True)

    def rows(self, statement, *values):
        return self._connection.execute(statement.replace("?", "%s"), values).fetchall()

    def tables(self):
        found = self.rows("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        return [name for (name,) in found]

    def files(self):
        """None, as erased bytes are left to the server's vacuum."""
        return []

    def close(self):
        self._connection.close()
