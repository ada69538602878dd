"""Use cases called as any front end would call them, with no Telegram."""

from random import Random

import pytest
from sqlalchemy import select

from bot.model.people import Identity, Preferences
from bot.storage.core.schema import metadata
from bot.usecases.admin import outages
from bot.usecases.guard import Context
from bot.usecases.people import accounts
from bot.usecases.refusals import RefusedError
from bot.workers.memberships import Memberships

ANNA, BRUNO, CARLA = 1, 2, 3


async def _says_yes(_group_id, _person_id):
    return True


class Desk:
    """Runs each use case in a transaction that commits, even after a refusal."""

    def __init__(self, database):
        self.database = database
        self.context = Context(Random(1), frozenset(), Preferences())
        self.players = {}
        self._noted_at = None

    async def do(self, use_case, *arguments, **options):
        """Telegram, if it is asked, says that anybody is a member."""

        async def attempt():
            async with self.database.writing() as tx:
                return await use_case(tx, *arguments, **options)

        return await Memberships(self.database, _says_yes).asking(attempt)

    async def pass_time(self, seconds, *, down=False):
        """With the bot serving or else `down`, which is also how a step of its clock looks."""
        self.database.clock.skipped += seconds
        service = self._noted_at and outages.Service(self._noted_at, 0 if down else seconds)
        await self.do(outages.note_uptime, service)
        self._noted_at = self.database.clock()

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
        desk.players[number] = await desk.do(accounts.meet, desk.context, identity)
    await desk.pass_time(0)
    return desk
