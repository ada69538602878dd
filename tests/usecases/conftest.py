"""Use cases called as any front end would call them, with no Telegram."""

from random import Random

import pytest
from sqlalchemy import select

from bot.model.preferences import Preferences
from bot.storage.players import Identity
from bot.storage.schema import metadata
from bot.usecases import people
from bot.usecases.guard import Context
from bot.usecases.refusals import RefusedError

ANNA, BRUNO, CARLA = 1, 2, 3


class Desk:
    """Runs each use case in a transaction that commits, even after a refusal."""

    def __init__(self, database):
        self.database = database
        self.context = Context(Random(1), frozenset(), Preferences())
        self.players = {}

    async def do(self, use_case, *arguments, **options):
        async with self.database.writing() as tx:
            return await use_case(tx, *arguments, **options)

    async def refusal(self, use_case, *arguments, **options):
        """Why it is refused, having checked that nothing has changed."""
        before = await self.rows()
        async with self.database.writing() as tx:
            with pytest.raises(RefusedError) as refused:
                await use_case(tx, *arguments, **options)
        assert (await self.rows(), tx.changes) == (before, [])
        return refused.value.refusal

    async def rows(self):
        async with self.database.reading() as tx:
            return {
                name: sorted(map(repr, await tx.execute(select(table))))
                for name, table in metadata.tables.items()
            }


@pytest.fixture
async def desk(database):
    desk = Desk(database)
    for number, name in ((ANNA, "Anna"), (BRUNO, "Bruno"), (CARLA, "Carla")):
        identity = Identity(number, name, None, "en")
        desk.players[number] = await desk.do(people.meet, desk.context, identity)
    return desk
