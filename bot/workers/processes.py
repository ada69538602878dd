"""Running work in another process, which is replaced if it dies or hangs."""

import logging
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after, to_process

from bot.incidents import Incident, Incidents, Topic

# At least three, since `FairShare` keeps two from any crowd. Each starts when it is first needed.
WORKERS = max(3, min(5, os.cpu_count() or 1))
# The last allows for a machine that is merely slow.
PATIENCE_SECONDS = (15.0, 15.0, 60.0)
PING_SECONDS = 3.0
_NICENESS = 5

_T = TypeVar("_T")
log = logging.getLogger(__name__)


class Processes:
    """Callers keep to `WORKERS` at once, so that all of a job's time is spent in a worker."""

    def __init__(self, incidents: Incidents) -> None:
        self._incidents = incidents
        self._limiter = CapacityLimiter(WORKERS)

    async def run(self, work: Callable[[], _T]) -> _T:
        *first, last = PATIENCE_SECONDS
        for seconds in first:
            with suppress(BrokenWorkerProcess, TimeoutError):
                return await self._run(work, seconds)
            await self._replace_silent_workers()
        return await self._run(work, last)

    async def _replace_silent_workers(self) -> None:
        """What stopped one may have stopped the idle ones too, and each would cost a whole try."""
        for _ in range(WORKERS - 1):
            with suppress(BrokenWorkerProcess, TimeoutError):
                await self._run(os.getpid, PING_SECONDS)
                return

    async def _run(self, work: Callable[[], _T], seconds: float) -> _T:
        try:
            # Cancelling the call kills its worker.
            with fail_after(seconds):
                return await self._in_worker(work)
        except BrokenWorkerProcess:
            log.warning("A thinking worker died, and is replaced.")
            raise
        except TimeoutError:
            pass
        said = "A thinking worker gave no answer in %.3g s, and is replaced."
        self._incidents.report(Incident(Topic.STALL, "thinking"), said, seconds)
        raise TimeoutError

    async def _in_worker(self, work: Callable[[], _T]) -> _T:
        return await to_process.run_sync(
            _at_low_priority, work, cancellable=True, limiter=self._limiter
        )


def _at_low_priority(work: Callable[[], _T]) -> _T:
    """With few cores, long thoughts would otherwise slow down every tap."""
    if sys.platform != "win32":
        os.nice(max(_NICENESS - os.nice(0), 0))
    return work()
