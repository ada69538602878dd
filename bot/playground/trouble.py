"""What can go wrong between a bot and Telegram: flood limits and network faults."""

import math
from dataclasses import dataclass
from typing import Literal, Self

from bot.playground.wire import too_many_requests


@dataclass(frozen=True)
class Allowance:
    """A chat takes `count` sends or edits every `seconds`, and up to `burst` at once."""

    count: int
    seconds: float
    burst: int = 1


ONE_A_SECOND = Allowance(count=1, seconds=1, burst=3)
TWENTY_A_MINUTE = Allowance(count=20, seconds=60, burst=20)


class Meter:
    """How much of its allowance one chat has used: a leaky bucket."""

    def __init__(self) -> None:
        self._empty_at = -math.inf

    def spend(self, allowance: Allowance, now: float) -> None:
        """Count one message, or refuse it with the wait after which it would pass."""
        interval = allowance.seconds / allowance.count
        backlog = max(self._empty_at - now, 0)
        # Rounded, so that float error never refuses a bot that waited as long as it was told.
        wait = round(backlog - (allowance.burst - 1) * interval, 3)
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        self._empty_at = now + backlog + interval


@dataclass(frozen=True)
class Fault:
    """The fate of one call. Build it with one of the class methods."""

    kind: Literal["refuse", "bad_gateway", "drop_before", "drop_after", "hang"]
    status: int = 0
    description: str = ""
    retry_after: int | None = None
    seconds: float = 0

    @classmethod
    def refuse(
        cls,
        status: int = 500,
        description: str = "Internal Server Error: restart",
        retry_after: int | None = None,
    ) -> Self:
        """Answer with an API error, without effect."""
        return cls("refuse", status, description, retry_after)

    @classmethod
    def flood(cls, retry_after: int = 1) -> Self:
        """Answer 429, without effect."""
        return cls.refuse(429, too_many_requests(retry_after).description, retry_after)

    @classmethod
    def bad_gateway(cls) -> Self:
        """Answer 502 with a proxy's HTML page instead of JSON, without effect."""
        return cls("bad_gateway", 502, "Bad Gateway")

    @classmethod
    def drop_before(cls) -> Self:
        """Close the connection, without effect."""
        return cls("drop_before", description="connection dropped")

    @classmethod
    def drop_after(cls) -> Self:
        """Take effect, then close the connection instead of answering."""
        return cls("drop_after")

    @classmethod
    def hang(cls, seconds: float) -> Self:
        """Take effect, then keep the answer back for a while."""
        return cls("hang", seconds=seconds)
