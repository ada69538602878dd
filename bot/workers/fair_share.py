"""Sharing a few workers among kinds of work, so that a crowd of one kind delays no other."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from itertools import count


class FairShare:
    """A free worker goes to the kind that was served longest ago, and there to its oldest job."""

    def __init__(self, workers: int) -> None:
        self._free = workers
        self._waiting: dict[Hashable, deque[asyncio.Event]] = {}
        self._served: dict[Hashable, int] = {}
        self._turns = count(1)

    @asynccontextmanager
    async def turn(self, kind: Hashable) -> AsyncIterator[None]:
        queue, called = self._waiting.setdefault(kind, deque()), asyncio.Event()
        queue.append(called)
        try:
            self._call_next()
            await called.wait()
            yield
        finally:
            if called.is_set():
                self._free += 1
                self._call_next()
            else:
                queue.remove(called)

    def _call_next(self) -> None:
        kinds = [kind for kind, queue in self._waiting.items() if queue]
        if self._free and kinds:
            kind = min(kinds, key=lambda each: self._served.get(each, 0))
            self._served[kind] = next(self._turns)
            self._free -= 1
            self._waiting[kind].popleft().set()
