"""What all use cases share: the host's choices, and the promise that a refusal changes nothing."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import wraps
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from bot.model.preferences import Preferences
from bot.storage.database import Transaction
from bot.storage.players import Player
from bot.usecases.refusals import Refusal, RefusedError

_P = ParamSpec("_P")
_T = TypeVar("_T")
Work = Callable[Concatenate[Transaction, _P], Awaitable[_T]]


@dataclass(frozen=True, slots=True)
class Context:
    chance: Random
    members: frozenset[str]
    """Ids and lower-case usernames of those who may challenge. Empty means everybody."""
    newcomers: Preferences

    def check_member(self, player: Player) -> None:
        if self.members and not {str(player.id), player.username} & self.members:
            raise RefusedError(Refusal.PRIVATE_BOT)


def use_case(work: Work[_P, _T]) -> Work[_P, _T]:
    """If it raises, all that it did is undone, even if the caller goes on to commit."""

    @wraps(work)
    async def undone_on_error(tx: Transaction, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        async with tx.savepoint():
            return await work(tx, *args, **kwargs)

    return undone_on_error
