"""What /admin shows."""

from typing import Literal, NamedTuple

PeopleList = Literal["people", "asking", "banned"]
_OnPrivateBot = Literal["guest", "asked", "admitted", "refused"]
Status = Literal["admin", "banned", "unknown", "member", _OnPrivateBot]


class Activity(NamedTuple):
    """Over a day or a month."""

    people: int
    begun: int
    ended: int
    errors: int


class Overview(NamedTuple):
    """`lag` is the seconds for which the oldest `unsent` message has waited."""

    today: Activity
    month: Activity
    open_matches: int
    set_aside: int
    unsent: int
    lag: float
    asking: int
    banned: int


class Person(NamedTuple):
    """With no `name`, the bot holds nothing on them but perhaps a ban."""

    id: int
    name: str | None
    username: str | None
    status: Status
    open_matches: int
