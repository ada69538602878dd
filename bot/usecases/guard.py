"""What all use cases share: the host's choices, and the promise that a refusal changes nothing."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import wraps
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from bot.model.preferences import Preferences
from bot.storage.database import Transaction
from bot.storage.players import Player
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

    def check_member(self, player: Player) -> None:
        let_in = player.id in self.admins or player.admission == "admitted"
        refuse_if(not (let_in or is_listed(player, self.members)), Refusal.PRIVATE_BOT)

    def check_admin(self, player: Player) -> None:
        refuse_if(player.id not in self.admins, Refusal.NOT_ADMIN)


def is_listed(player: Player, members: frozenset[str]) -> bool:
    return not members or not members.isdisjoint({str(player.id), player.username})


def use_case(work: Work[_P, _T]) -> Work[_P, _T]:
    """If it raises, all that it did is undone, even if the caller goes on to commit."""

    @wraps(work)
    async def undone_on_error(tx: Transaction, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        async with tx.savepoint():
            return await work(tx, *args, **kwargs)

    return undone_on_error
