import pytest
from sqlalchemy import NullPool, create_engine, make_url, select

from bot.storage.core.postgres.connecting import with_driver
from bot.storage.core.schema import metadata
from tests.support import tables
from tests.support.club import open_club
from tests.support.command import finish, running
from tests.support.storage.postgres import new_database

pytestmark = [pytest.mark.postgres, pytest.mark.process]


@pytest.fixture
def postgres():
    """With no tables."""
    with new_database() as url:
        yield url


def rows_of(url):
    with create_engine(url, poolclass=NullPool).connect() as connection:
        return {
            table.name: sorted(map(repr, connection.execute(select(table))))
            for table in metadata.sorted_tables
        }


async def transfer(path, url):
    async with running(path.parent, "transfer", str(path), DATABASE_URL=url) as process:
        return await finish(process)


async def test_a_database_is_copied_whole_once_and_its_match_plays_on(tmp_path, postgres):
    async with open_club(tmp_path) as club:
        anna, bruno = club.person("Anna 🃏'\"%s"), club.person("Bruno")
        for taps in (None, 9):
            await club.begin(anna, bruno)
            await club.play(anna, bruno, taps=taps)
        assert await transfer(club.path, postgres) == (
            2,
            f"Error: {club.path} is in use. Stop the bot first.\n",
        )
        await club.stop()
        before = club.path.read_bytes()

        status, output = await transfer(club.path, postgres)
        assert (status, " 2 matches" in output) == (0, True)
        assert club.path.read_bytes() == before
        copied = rows_of(with_driver(make_url(postgres)))
        assert copied == rows_of(club.database_url)

        status, output = await transfer(club.path, postgres)
        assert (status, "already in use" in output) == (2, True)
        assert rows_of(with_driver(make_url(postgres))) == copied

        club.postgres = postgres
        await club.start()
        await club.fast_forward(anna)
        assert tables.is_result(anna.last)
