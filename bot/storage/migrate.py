"""Bringing a database up to this release."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from bot.storage.database import Database


async def migrate(database: Database) -> None:
    if database.url.database:
        Path(database.url.database).parent.mkdir(parents=True, exist_ok=True)
    async with database.writing() as tx:
        await tx.connection.run_sync(_upgrade)


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:.")
    command.upgrade(config, "head")
