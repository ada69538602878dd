import time

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.storage.database import Database
from bot.storage.migrate import migrate
from bot.storage.schema import metadata


async def test_the_migrations_build_exactly_the_schema_and_can_run_twice(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/new/folder/p.db", time.time)
    await migrate(database)
    await migrate(database)
    async with database.reading() as tx:
        drift = await tx.connection.run_sync(
            lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)
        )
    await database.close()
    assert drift == []
