"""The bot as a process that can be killed."""

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from functools import partial

from tests.chaos.patching import patch
from tests.chaos.safeguards import remove

# For this long the chat of someone who left the app unnoticed hears nothing.
_BRIEF_STAY_SECONDS = 4
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.chaos.warm_up", __name__])


class BotEndedError(Exception):
    """The bot ended without being killed."""


class BotProcess:
    def __init__(self, log, settings, clock, scenes, plan):
        self._log = log
        self._arguments = (log, settings, clock, scenes, plan)
        self._process = None

    def start(self):
        self._process = _CONTEXT.Process(target=_live, args=self._arguments, daemon=True)
        self._process.start()

    def kill(self):
        """SIGKILL, so that nothing is flushed or tidied. Its thinking workers go with it."""
        if process := self._process:
            self._process = None
            # One that has only just started has no group yet, and no workers.
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.join()
            process.close()

    def check_alive(self):
        if self._process and (status := self._process.exitcode) is not None:
            raise BotEndedError(f"status {status}:\n{self._log.read_text('utf-8')[-3000:]}")


def _live(log, settings, clock, scenes, plan):
    """`pinnacolo run`, away from the developer's own settings and `.env`."""
    from bot.cli import main

    os.setsid()
    threading.Thread(target=_end_with_the_run, daemon=True).start()
    os.chdir(log.parent)
    output = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for stream in (1, 2):
        os.dup2(output, stream)
    for name in [name for name in os.environ if name.upper().startswith("PINNACOLO_")]:
        del os.environ[name]
    os.environ.update(settings)
    patch("bot.app.run_bot", lambda real: partial(real, clock=clock))
    patch("bot.pictures.draw", scenes.noting)
    if plan.brief:
        patch("bot.usecases.matches.presence.STAY_SECONDS", lambda _: _BRIEF_STAY_SECONDS)
    if plan.without:
        remove(plan.without)
    sys.argv = ["pinnacolo", "run"]
    main()


def _end_with_the_run():
    multiprocessing.parent_process().join()
    os.killpg(os.getpid(), signal.SIGKILL)
