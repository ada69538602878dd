"""Stopping on SIGTERM or Ctrl-C, at any moment and within five seconds."""

import logging
import os
import signal
import sys
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress

_STOPS = (signal.SIGINT, signal.SIGTERM)
_PATIENCE_SECONDS = 4

log = logging.getLogger(__name__)


def stop_at_once() -> None:
    """For while nothing is open. An exception raised inside an import could be swallowed."""
    for stop in _STOPS:
        signal.signal(stop, lambda *_: os._exit(0))


def stop_after_clearing_up() -> None:
    """Every way of stopping acts as Ctrl-C, which asyncio turns into a cancellation."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, _interrupt)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, _interrupt)  # The window is being closed.


def _interrupt(*_: object) -> None:
    signal.raise_signal(signal.SIGINT)


def run_until_stopped(work: Callable[[], Awaitable[None]]) -> None:
    import asyncio

    async def stoppable() -> None:
        task = asyncio.ensure_future(work())
        loop = asyncio.get_running_loop()
        deadline = threading.Timer(_PATIENCE_SECONDS, _give_up)
        deadline.daemon = True

        def stop() -> None:
            if not deadline.is_alive():
                log.info("Stopping.")
                deadline.start()
                task.cancel()

        for number in _STOPS:
            try:
                loop.add_signal_handler(number, stop)
            except NotImplementedError:  # Windows
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(stoppable())
    stop_at_once()


def _give_up() -> None:
    """A thread stuck on DNS or a disk cannot be cancelled. All that was confirmed is saved."""
    log.warning("Stopping without waiting any longer.")
    os._exit(0)
