"""A group, as one of its members knows it."""

from typing import NamedTuple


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
