"""A group that plays, and its places."""

from typing import NamedTuple

from bot.model.matches import How
from engine.cards import Seat


class Circle(NamedTuple):
    """Whether they have chosen to play there, and asked for `alerts` of its open challenges."""

    id: int
    title: str | None
    plays: bool = False
    alerts: bool = False


class Answer(NamedTuple):
    """Telegram's, on whether someone is in a group. It may decline to say."""

    is_member: bool | None
    given_at: float


class Venue(NamedTuple):
    """`reply_to` keeps an answer among the comments of a channel's post, which have no topic."""

    group_id: int
    topic_id: int | None = None
    reply_to: int | None = None


class Scoreline(NamedTuple):
    match_id: str
    players: tuple[str, str]
    totals: tuple[int, int]
    over: bool


class CircleResult(NamedTuple):
    """`language` is that of its players."""

    match: Scoreline
    winner: Seat | None
    how: How
    rated: bool
    one_sided: bool
    language: str | None
