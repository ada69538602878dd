"""What all use cases share: the host's choices, and the promise that a refusal changes nothing."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from datetime import tzinfo
from functools import wraps
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from bot.model.people import Identity, Player, Preferences
from bot.storage.core.database import Transaction
from bot.usecases.refusals import Refusal, refuse_if

_P = ParamSpec("_P")
_T = TypeVar("_T")
Work = Callable[Concatenate[Transaction, _P], Awaitable[_T]]


class AdminsUnknownError(Exception):
    """Only Telegram knows a group's admins. Ask it, outside any transaction, and try again."""

    def __init__(self, group_id: int) -> None:
        super().__init__(group_id)
        self.group_id = group_id


@dataclass(frozen=True, slots=True)
class Context:
    chance: Random
    members: frozenset[str]
    """Ids and lower-case usernames of those who may challenge. Empty means everybody."""
    newcomers: Preferences
    admins: frozenset[int] = field(default=frozenset(), kw_only=True)
    zone: tzinfo | None = field(default=None, kw_only=True)
    group_admins: Mapping[int, frozenset[int] | None] = field(default_factory=dict, kw_only=True)
    """By group, as Telegram has given them for this request. None is for no answer."""

    def check_member(self, person: Player | Identity) -> None:
        admitted = isinstance(person, Player) and person.admission == "admitted"
        let_in = person.id in self.admins or admitted
        refuse_if(not (let_in or is_listed(person, self.members)), Refusal.PRIVATE_BOT)

    def check_group_admin(self, group_id: int, person_id: int, refusal: Refusal) -> None:
        """Raises AdminsUnknownError, too."""
        if group_id not in self.group_admins:
            raise AdminsUnknownError(group_id)
        admins = self.group_admins[group_id]
        refuse_if(admins is None, Refusal.ADMINS_UNKNOWN)
        refuse_if(person_id not in (admins or ()), refusal)

    def check_admin(self, player: Player) -> None:
        refuse_if(player.id not in self.admins, Refusal.NOT_ADMIN)


def is_listed(person: Player | Identity, members: frozenset[str]) -> bool:
    return not members or not members.isdisjoint({str(person.id), person.username})


def use_case(work: Work[_P, _T]) -> Work[_P, _T]:
    """If it raises, all that it did is undone, even if the caller goes on to commit."""

    @wraps(work)
    async def undone_on_error(tx: Transaction, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        async with tx.savepoint():
            return await work(tx, *args, **kwargs)

    return undone_on_error
