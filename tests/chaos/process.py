"""The bot as a process that can be killed."""

import multiprocessing
import os
import sys

from tests.chaos.safeguards import remove

# Each life is forked from a process that has only imported the code, which saves most of a start.
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["bot.app", "bot.cli", __name__])


class BotEndedError(Exception):
    """The bot ended without being killed."""


class BotProcess:
    def __init__(self, plan, folder, url, token):
        self.database = folder / "pinnacolo.db"
        self.log = folder / "bot.log"
        settings = plan.settings | {
            "TELEGRAM_BOT_TOKEN": token,
            "TELEGRAM_API_URL": url,
            "DATABASE_URL": f"sqlite:///{self.database}",
            "XDG_DATA_HOME": str(folder),
            "no_proxy": "127.0.0.1",
        }
        self._arguments = (self.log, settings, plan.without)
        self._process = None

    def start(self):
        self._process = _CONTEXT.Process(target=_live, args=self._arguments, daemon=True)
        self._process.start()

    def kill(self):
        """SIGKILL, so that nothing is flushed or tidied."""
        if process := self._process:
            self._process = None
            process.kill()
            process.join()
            process.close()

    def check_alive(self):
        if self._process and (status := self._process.exitcode) is not None:
            raise BotEndedError(f"status {status}:\n{self.log.read_text('utf-8')[-3000:]}")


def _live(log, settings, without):
    """`pinnacolo run`, away from the developer's own settings and `.env`."""
    from bot.cli import main

    os.chdir(log.parent)
    output = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for stream in (1, 2):
        os.dup2(output, stream)
    for name in [name for name in os.environ if name.upper().startswith("PINNACOLO_")]:
        del os.environ[name]
    os.environ.update(settings)
    if without:
        remove(without)
    sys.argv = ["pinnacolo", "run"]
    main()
