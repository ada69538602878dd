"""People's Telegram photos, fetched at a gentle pace and kept for a while in memory alone."""

import asyncio
from collections.abc import Awaitable, Callable

from cachetools import TTLCache

from bot.clock import Clock, steady
from bot.model.changes import Change, PlayerLeaving
from bot.model.pace import Pace
from bot.workers.limiter import Limiter

KEPT_SECONDS = 3600
RETRY_SECONDS = 60
_KEPT_BYTES = 32 * 2**20
_ENTRY_BYTES = 512
_FAILURES_KEPT = 10_000
_FETCHES = Pace(rate=5, burst=20)
_MOST_WAITING = 100


class PhotoUnavailableError(Exception):
    """It may be had later. Telegram may ask that no call be made for `wait` seconds."""

    def __init__(self, wait: float) -> None:
        super().__init__(wait)
        self.wait = wait


class Photos:
    """It does not ask who may see one. Each worker has its own."""

    def __init__(self, fetch: Callable[[int], Awaitable[bytes | None]], clock: Clock) -> None:
        self._fetch = fetch
        self._kept: TTLCache[int, bytes | None] = TTLCache(
            _KEPT_BYTES, KEPT_SECONDS, clock, lambda photo: _ENTRY_BYTES + len(photo or b"")
        )
        self._failed: TTLCache[int, bool] = TTLCache(_FAILURES_KEPT, RETRY_SECONDS, clock)
        self._fetching: dict[int, asyncio.Task[None]] = {}
        self._pace = Limiter(lambda: _FETCHES)
        self._paused_until = 0.0

    async def of(self, person_id: int, seconds: float) -> bytes | None:
        """A fetch that takes more than so many seconds goes on, for whoever asks next."""
        known = person_id in self._kept or person_id in self._failed or person_id in self._fetching
        if not known and len(self._fetching) < _MOST_WAITING:
            self._fetching[person_id] = started = asyncio.create_task(self._keep(person_id))
            started.add_done_callback(lambda _: self._fetching.pop(person_id))
        if fetching := self._fetching.get(person_id):
            await asyncio.wait([fetching], timeout=seconds)
        return self._kept.get(person_id)

    def follow(self, change: Change) -> None:
        if isinstance(change, PlayerLeaving):
            self._kept.pop(change.player_id, None)
            if fetching := self._fetching.get(change.player_id):
                fetching.cancel()

    async def run(self) -> None:
        """Until cancelled. Left alone, the cache would free nothing before its next use."""
        try:
            while True:
                await asyncio.sleep(RETRY_SECONDS)
                self._kept.expire()
        finally:
            for fetching in self._fetching.values():
                fetching.cancel()

    async def _keep(self, person_id: int) -> None:
        await self._pace.take()
        if steady() < self._paused_until:
            return
        try:
            self._kept[person_id] = await self._fetch(person_id)
        except PhotoUnavailableError as error:
            self._failed[person_id] = True
            self._paused_until = max(self._paused_until, steady() + error.wait)
