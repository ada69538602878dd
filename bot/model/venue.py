"""Where in a group something was asked for, and so where it is answered."""

from typing import NamedTuple


class Venue(NamedTuple):
    """`reply_to` keeps an answer among the comments of a channel's post, which have no topic."""

    group_id: int
    topic_id: int | None = None
    reply_to: int | None = None
