"""Use cases called as any front end would call them, with no Telegram."""

from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import select

from bot.model.people import Identity
from bot.storage.core.schema import metadata
from bot.usecases.admin import outages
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
        self.host(chance=Random(1))
        self.players = {}
        self.group_admins = set()
        self._noted_at = None

    def host(self, **choices):
        self.database.hosting = replace(self.database.hosting, **choices)

    async def _is_admin(self, _group_id, person_id):
        return person_id in self.group_admins

    async def do(self, use_case, *arguments, **options):
        """Telegram, if it is asked, says that anybody is a member."""

        async def attempt():
            async with self.database.writing() as tx:
                return await use_case(tx, *arguments, **options)

        return await Memberships(self.database, _says_yes, self._is_admin).asking(attempt)

    async def pass_time(self, seconds, *, down=False):
        """With the bot serving or else `down`, which is also how a step of its clock looks."""
        self.database.clock.skipped += seconds
        service = self._noted_at and outages.Service(self._noted_at, 0 if down else seconds)
        await self.do(outages.note_uptime, service)
        self._noted_at = self.database.clock()

    async def refusal(self, use_case, *arguments, **options):
        """Why it is refused, having checked that nothing has changed."""

        async def refused(tx):
            with pytest.raises(RefusedError) as error:
                await use_case(tx, *arguments, **options)
            return error.value.refusal, tx.changes

        before = await self.rows()
        refusal, changes = await self.do(refused)
        assert (await self.rows(), changes) == (before, [])
        return refusal

    async def read(self, query, *arguments):
        async with self.database.reading() as tx:
            return await query(tx, *arguments)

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
        desk.players[number] = await desk.do(accounts.meet, identity)
    await desk.pass_time(0)
    return desk
