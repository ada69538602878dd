"""The playground's bot as a child process, which the page can have killed and started again."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

import click

from bot.config import Settings
from bot.logs import start_logging
from bot.playground import Restarts, Telegram, Timeline

# Long enough to read the page's notice, and to try a tap while the bot is down.
_PAUSE_SECONDS = 2

log = logging.getLogger(__name__)


async def supervise(
    settings: Settings, clock: Timeline, telegram: Telegram, restarts: Restarts
) -> None:
    """Run the bot until cancelled. If it ends unasked, so does the playground."""
    while True:
        with _started(settings, clock) as process:
            ended = asyncio.create_task(asyncio.to_thread(_until_ended, process))
            asked = asyncio.create_task(_until_restart(process, telegram, restarts))
            try:
                done, _ = await asyncio.wait([ended, asked], return_when=asyncio.FIRST_COMPLETED)
            finally:
                asked.cancel()
        if ended in done:
            raise click.ClickException(
                f"The bot ended by itself, with status {process.exitcode}, so the playground stops."
            )
        log.info("Killed the bot, process %d. Starting it again.", process.pid)
        restarts.report("killed", process.pid)
        await asyncio.sleep(_PAUSE_SECONDS)


def _until_ended(process: BaseProcess) -> None:
    # Unlike `join`, this leaves its id reserved, so that killing its group can hit no stranger.
    wait([process.sentinel])


async def _until_restart(process: BaseProcess, telegram: Telegram, restarts: Restarts) -> None:
    restarts.report("starting", process.pid)
    # Its first call shows that it has opened the database.
    telegram.calls.clear()
    await telegram.changes.until(lambda: telegram.calls)
    restarts.report("running", process.pid)
    await restarts.asked()


@contextmanager
def _started(settings: Settings, clock: Timeline) -> Iterator[BaseProcess]:
    process = multiprocessing.get_context("spawn").Process(target=_run, args=(settings, clock))
    # The child inherits this. Otherwise Ctrl-C during its imports would print a traceback.
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process.start()
    finally:
        signal.signal(signal.SIGINT, usual)
    try:
        yield process
    finally:
        assert process.pid is not None
        process.kill()
        _kill_group(process.pid)
        process.join()


def _kill_group(leader: int) -> None:
    """End the bot's workers too. On Windows they end by themselves, after their current move."""
    if sys.platform != "win32":
        # The group may not exist yet, or any longer.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _run(settings: Settings, clock: Timeline) -> None:
    """The child's whole life."""
    if sys.platform != "win32":
        os.setsid()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    start_logging(settings.pinnacolo_log_level)
    # A proxy named in the environment would take the calls away from loopback.
    os.environ["no_proxy"] = "*"
    try:
        from bot.app import run_bot

        asyncio.run(run_bot(settings, clock=clock))
    except Exception as error:
        # Left to multiprocessing, it would be printed with its message, and so perhaps a hand.
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    _kill_group(os.getpid())
    os._exit(1)
