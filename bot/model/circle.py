"""A group, as one of its members knows it."""

from typing import NamedTuple


class Circle(NamedTuple):
    """Whether they have chosen to play there, and asked for `alerts` of its open challenges."""

    id: int
    title: str | None
    plays: bool = False
    alerts: bool = False
