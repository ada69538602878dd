"""The times that can be proposed, and the lengths of an absence."""

from datetime import datetime, timedelta, tzinfo

from bot.clock import day_of

HOUR = 3600
FURTHEST_DAYS = 30
"""How far ahead a meeting may be."""
LONGEST_ABSENCE_DAYS = 30
ABSENCE_DAYS = (1, 3, 7, 14, 21, LONGEST_ABSENCE_DAYS)
"""Those that the buttons offer."""
SITTING_SECONDS = 6 * HOUR
"""What lies within this is taken for the same evening's play."""
QUARTER = 900


def can_be_proposed(at: float, now: float) -> bool:
    return now < at <= now + FURTHEST_DAYS * 24 * HOUR


def next_hour(now: float) -> int:
    """The next full hour that leaves a few minutes to answer."""
    return (int(now + 300) // HOUR + 1) * HOUR


def days_later(moment: float, days: int, zone: tzinfo | None) -> int:
    """At the same time on the clocks of this zone, even if they change meanwhile."""
    return int((datetime.fromtimestamp(moment, zone) + timedelta(days)).timestamp())


def to_the_quarter(moment: float) -> int:
    return round(moment / QUARTER) * QUARTER


def same_time_tomorrow(played_at: float, now: float, zone: tzinfo | None) -> int:
    """For an evening that has run past midnight, tomorrow is the evening to come."""
    today = day_of(played_at if now - played_at < SITTING_SECONDS else now, zone)
    return days_later(played_at, (today - day_of(played_at, zone)).days + 1, zone)
