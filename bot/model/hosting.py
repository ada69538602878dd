"""How the bot is hosted. Every transaction carries it, as `tx.hosting`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import tzinfo
from random import Random, SystemRandom
from typing import Literal

from bot.model.people import Identity, Player, Preferences

BACKUP_DAYS = 7


@dataclass(frozen=True, slots=True, kw_only=True)
class Hosting:
    """With no `zone`, the system's holds. The two functions answer for this process, at once."""

    chance: Random = field(default_factory=SystemRandom)
    members: frozenset[str] = frozenset()
    """Ids and lower-case usernames of those who may challenge. Empty means everybody."""
    admins: frozenset[int] = frozenset()
    newcomers: Preferences = field(default_factory=Preferences)
    zone: tzinfo | None = None
    app_url: str | None = None
    backups: Literal["daily", "off", "postgres"] = "off"
    backed_up_at: Callable[[], float | None] = lambda: None
    stalled: Callable[[], list[str]] = list
    bot_username: str = ""
    tap_guard: float = 0
    """Seconds after a tap that changes anything, in which another is taken for a double tap."""
    secret: str = field(default="", repr=False)
    """Signs the links that lead from a group to a private chat. All workers share it."""

    def lists(self, person: Player | Identity) -> bool:
        return not self.members or not self.members.isdisjoint({str(person.id), person.username})

    @property
    def insiders(self) -> frozenset[str]:
        """Those whom a private bot's settings name. Empty for a bot that is open to anyone."""
        return self.members and self.members | set(map(str, self.admins))
