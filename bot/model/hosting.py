"""How the bot is hosted, as far as its pages tell."""

from collections.abc import Callable
from datetime import date, datetime, time, tzinfo
from typing import Literal, NamedTuple

BACKUP_DAYS = 7


class Hosting(NamedTuple):
    """With no `zone`, the system's holds. The two functions answer for this process, at once."""

    zone: tzinfo | None
    admins: frozenset[int]
    members: frozenset[str]
    backups: Literal["daily", "off", "postgres"]
    backed_up_at: Callable[[], float | None]
    stalled: Callable[[], list[str]]
    app_url: str | None = None


def day_of(moment: float, zone: tzinfo | None) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def start_of(day: date, zone: tzinfo | None) -> float:
    return datetime.combine(day, time(), zone).timestamp()
