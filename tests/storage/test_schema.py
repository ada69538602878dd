from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.storage.migrate import migrate
from bot.storage.schema import metadata


async def test_the_migrations_build_exactly_the_schema_and_can_run_twice(database):
    await migrate(database)
    async with database.reading() as tx:
        drift = await tx.connection.run_sync(
            lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)
        )
    assert drift == []
