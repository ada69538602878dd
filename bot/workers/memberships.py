"""Asking Telegram who is in a group, or runs it, for whatever work needs to know."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import TypeVar

from bot.model.circles import Answer
from bot.storage.core.database import Database
from bot.usecases.circles import membership
from bot.usecases.circles.member_checks import MembershipUnknownError, Person
from bot.usecases.people import leaving, reachability
from bot.workers.containing import skipping_damaged
from bot.workers.retrying import transact

# One piece of work may find further people to ask about as it goes, but not without end.
_MOST_ROUNDS = 4
_AT_ONCE = 8

_T = TypeVar("_T")


class GroupMovedError(Exception):
    def __init__(self, new_id: int) -> None:
        super().__init__(new_id)
        self.new_id = new_id


_Ask = Callable[[int, int], Awaitable[bool | None]]
"""Takes a group and a person. It gives None if Telegram will not say."""


class Memberships:
    def __init__(self, database: Database, is_member: _Ask, is_admin: _Ask) -> None:
        self._database = database
        self._ask = is_member
        self._is_admin = is_admin

    async def asking(self, attempt: Callable[[], Awaitable[_T]]) -> _T:
        """Make an attempt that opens its own transaction, with the answers that it needs."""
        admins, asked = self._database.group_admins, []
        try:
            for _ in range(_MOST_ROUNDS):
                try:
                    return await attempt()
                except MembershipUnknownError as unknown:
                    if not unknown.admins:
                        await self._find_members(unknown.people)
                    for person in unknown.people if unknown.admins else ():
                        asked.append(person)
                        admins[person] = await self._is_admin(*person)
            return await attempt()
        finally:
            # No answer serves a second request, so a former admin is refused at once.
            for person in asked:
                admins.pop(person, None)

    async def _find_members(self, people: Collection[Person]) -> None:
        waiting = list(people)
        for start in range(0, len(waiting), _AT_ONCE):
            await asyncio.gather(*(self._find_out(*each) for each in waiting[start:][:_AT_ONCE]))

    async def _find_out(self, group_id: int, person_id: int) -> None:
        write, said = partial(transact, "note a membership", self._database.writing), None
        try:
            if (said := await self._ask(group_id, person_id)) is not None:
                note = membership.note_member if said else leaving.note_departure
                await skipping_damaged(self._database, partial(write, note, group_id, person_id))
        except GroupMovedError as moved:  # The group's own notice of it was missed.
            await write(reachability.follow_group, group_id, moved.new_id)
        self._database.memberships[group_id, person_id] = Answer(said, self._database.clock())
