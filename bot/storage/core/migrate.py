"""Bringing a database up to this release."""

import asyncio

from sqlalchemy import URL

from bot.storage.core.database import Database, is_sqlite
from bot.storage.core.postgres.connecting import NAME, transaction_on
from bot.storage.core.revisions import known_revisions, revision_in, upgrade
from bot.storage.core.sqlite.preparing import prepare

# Workers that start together take turns, and all but the first find nothing to do.
_ONE_AT_A_TIME = "SELECT pg_advisory_xact_lock(hashtext('pinnacolo migrations'))"


async def migrate(database: Database) -> None:
    """Raises UnusableDatabaseError, or StorageUnavailableError if a retry may work."""
    if not is_sqlite(database.url):
        await asyncio.to_thread(migrate_postgres, database.url)
    elif await asyncio.to_thread(prepare, database.url.database or ""):
        async with database.writing() as tx:
            await tx.connection.run_sync(upgrade)


def migrate_postgres(url: URL) -> None:
    with transaction_on(url) as connection:
        connection.exec_driver_sql(_ONE_AT_A_TIME)
        if revision_in(connection, NAME) != known_revisions()[-1]:
            upgrade(connection)
