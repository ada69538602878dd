"""Installing, stopping and removing the service, in the same way on every system."""

import os
import sys
from pathlib import Path
from typing import Literal, Protocol

from filelock import FileLock, Timeout
from platformdirs import user_state_path

from bot.cli.programs import ProgramError, wait_until
from bot.cli.service.launchd import Launchd
from bot.cli.service.systemd import Systemd
from bot.cli.service.task_scheduler import TaskScheduler
from bot.storage.core.sqlite.leases import is_held

_STOP_SECONDS = 15


class Manager(Protocol):
    """The system's own way to keep a program running. It fails with ProgramError."""

    file: Path

    def check(self) -> None: ...

    def definition(self, arguments: list[str]) -> bytes:
        """What goes in its `file`, to run `pinnacolo` with these."""

    def start(self) -> None: ...

    def restart(self) -> None:
        """Like `stop`, it may fail in silence."""

    def starts_at(self) -> Literal["boot", "login", "session"]:
        """A "session" is a login too, on a system that could do better with root's help."""

    def stop(self) -> None:
        """It may be stopped already, or unknown. `Service` checks the outcome."""

    def forget(self) -> None: ...


def _this_systems(state: Path) -> Manager:
    if sys.platform == "win32":
        return TaskScheduler(state)
    elif sys.platform == "darwin":  # noqa: RET505
        return Launchd(os.getuid())
    else:
        return Systemd(state)


class Service:
    """A user has at most one. Its files are in the folder `state`."""

    def __init__(self, state: Path | None = None, manager: Manager | None = None) -> None:
        self._state = state or user_state_path("pinnacolo")
        self.manager = manager or _this_systems(self._state)
        self.log = self._state / "pinnacolo.log"
        self.lock = self._state / "service.lock"
        self._pause_lock = self._state / "pause.lock"
        """The service waits while setup holds it. The system frees it however setup ends."""
        self._pause = FileLock(self._pause_lock, mode=0o600, timeout=1, thread_local=False)
        self._note = self._state / "service-folder"

    @property
    def folder(self) -> Path | None:
        """The one whose `.env` it runs on. None unless it is installed."""
        return Path(os.fsdecode(self._note.read_bytes())) if self._note.exists() else None

    @property
    def is_here(self) -> bool:
        return self.folder == Path.cwd()

    @property
    def is_active(self) -> bool:
        return is_held(self.lock)

    @property
    def is_paused(self) -> bool:
        return is_held(self._pause_lock)

    def pause(self) -> bool:
        """Until `start`, or this process ends. False if this process has paused it already."""
        if self._pause.is_locked:
            return False
        try:
            self._pause.acquire()
        except Timeout:
            raise ProgramError("setup is open in another window") from None
        self.manager.restart()
        self._wait_for_its_end()
        return True

    def last_words(self) -> str:
        lines = self.log.read_text("utf-8", "replace").splitlines() if self.log.exists() else []
        return lines[-1] if lines else ""

    def start(self) -> None:
        """For the working folder, and with the Python that is running now. It must be stopped."""
        self._state.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._note.write_bytes(os.fsencode(Path.cwd()))
        self.manager.file.parent.mkdir(parents=True, exist_ok=True)
        self.manager.file.write_bytes(self.manager.definition(["service", str(self._state)]))
        self._pause.release()
        self.manager.start()

    def stop(self) -> None:
        self.manager.stop()
        self._wait_for_its_end()

    def remove(self) -> None:
        """Its log stays."""
        self.stop()
        self.manager.forget()
        self._note.unlink(missing_ok=True)

    def _wait_for_its_end(self) -> None:
        if not wait_until(lambda: not self.is_active, _STOP_SECONDS):
            self.manager.check()
            raise ProgramError("the service does not stop")
