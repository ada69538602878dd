"""What all use cases share: who may act, and that a refusal changes nothing."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from bot.model.people import Identity, Player
from bot.storage import bans
from bot.storage.core.database import Transaction
from bot.usecases.refusals import Refusal, refuse_if

_P = ParamSpec("_P")
_T = TypeVar("_T")
Work = Callable[Concatenate[Transaction, _P], Awaitable[_T]]


def is_let_in(tx: Transaction, person: Player | Identity) -> bool:
    admitted = isinstance(person, Player) and person.admission == "admitted"
    return admitted or person.id in tx.hosting.admins or tx.hosting.lists(person)


def check_member(tx: Transaction, person: Player | Identity) -> None:
    refuse_if(not is_let_in(tx, person), Refusal.PRIVATE_BOT)


def check_admin(tx: Transaction, player: Player) -> None:
    refuse_if(player.id not in tx.hosting.admins, Refusal.NOT_ADMIN)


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
