"""What all use cases share: the host's choices, bans, and that a refusal changes nothing."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import tzinfo
from functools import wraps
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from bot.model.people import Identity, Player, Preferences
from bot.storage import bans
from bot.storage.core.database import Transaction
from bot.usecases.refusals import Refusal, refuse_if

_P = ParamSpec("_P")
_T = TypeVar("_T")
Work = Callable[Concatenate[Transaction, _P], Awaitable[_T]]


@dataclass(frozen=True, slots=True)
class Context:
    chance: Random
    members: frozenset[str]
    """Ids and lower-case usernames of those who may challenge. Empty means everybody."""
    newcomers: Preferences
    admins: frozenset[int] = field(default=frozenset(), kw_only=True)
    zone: tzinfo | None = field(default=None, kw_only=True)

    def check_member(self, person: Player | Identity) -> None:
        admitted = isinstance(person, Player) and person.admission == "admitted"
        let_in = person.id in self.admins or admitted
        refuse_if(not (let_in or is_listed(person, self.members)), Refusal.PRIVATE_BOT)

    def check_admin(self, player: Player) -> None:
        refuse_if(player.id not in self.admins, Refusal.NOT_ADMIN)


def is_listed(person: Player | Identity, members: frozenset[str]) -> bool:
    return not members or not members.isdisjoint({str(person.id), person.username})


async def check_not_banned(tx: Transaction, person_id: int) -> None:
    refuse_if(await bans.has(tx, person_id), Refusal.BANNED)


def use_case(work: Work[_P, _T]) -> Work[_P, _T]:
    """If it raises, all that it did is undone, even if the caller goes on to commit."""

    @wraps(work)
    async def undone_on_error(tx: Transaction, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        async with tx.savepoint():
            return await work(tx, *args, **kwargs)

    return undone_on_error


def long_query(work: Work[_P, _T]) -> Work[_P, _T]:
    """It may read a whole history, so it runs off the event loop. Not for a writer to call."""

    @wraps(work)
    async def off_the_loop(tx: Transaction, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        await tx.leave_the_loop()
        return await work(tx, *args, **kwargs)

    return off_the_loop
