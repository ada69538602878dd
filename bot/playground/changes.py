"""Waiting for a condition without polling it."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Changes:
    """Like `asyncio.Condition`, but synchronous code can notify it."""

    def __init__(self) -> None:
        self.count = 0
        self._next = asyncio.Event()

    def notify(self) -> None:
        self.count += 1
        self._next.set()
        self._next = asyncio.Event()

    async def until(self, predicate: Callable[[], T | None]) -> T:
        """Return the predicate's first truthy value, asking again after each change."""
        while not (value := predicate()):
            await self._next.wait()
        return value

    async def after(self, count: int) -> None:
        """Wait for a change beyond the first `count`."""
        await self.until(lambda: self.count > count)
