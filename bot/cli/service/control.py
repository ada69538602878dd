"""Installing, stopping and removing the service, in the same way on every system."""

import os
import sys
from pathlib import Path
from typing import Literal, Protocol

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

    def definition(self, command: list[str]) -> bytes:
        """What goes in its `file`."""

    def start(self) -> None: ...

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

    def last_words(self) -> str:
        lines = self.log.read_text("utf-8", "replace").splitlines() if self.log.exists() else []
        return lines[-1] if lines else ""

    def start(self) -> None:
        """For the working folder, and with the Python that is running now. It must be stopped."""
        # With -P, a folder named `bot` beside `.env` is not taken for ours.
        command = [sys.executable, "-P", "-m", "bot.cli", "service", str(self._state)]
        self._state.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._note.write_bytes(os.fsencode(Path.cwd()))
        self.manager.file.parent.mkdir(parents=True, exist_ok=True)
        self.manager.file.write_bytes(self.manager.definition(command))
        self.manager.start()

    def stop(self) -> None:
        self.manager.stop()
        if not wait_until(lambda: not self.is_active, _STOP_SECONDS):
            self.manager.check()
            raise ProgramError("the service does not stop")

    def remove(self) -> None:
        """Its log stays."""
        self.stop()
        self.manager.forget()
        self._note.unlink(missing_ok=True)
