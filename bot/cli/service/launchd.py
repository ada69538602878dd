"""macOS: a launch agent."""

import plistlib
from pathlib import Path
from typing import Literal

from bot.cli.programs import PINNACOLO, call, succeeds, wait_until

_LABEL = "local.pinnacolo"
_UNLOAD_SECONDS = 30


class Launchd:
    def __init__(self, user_id: int) -> None:
        self.file = Path.home() / f"Library/LaunchAgents/{_LABEL}.plist"
        self._domain = f"gui/{user_id}"
        self._target = f"{self._domain}/{_LABEL}"

    def check(self) -> None:
        """Over ssh alone, the user has no such domain."""
        call("launchctl", "print", self._domain)

    def definition(self, arguments: list[str]) -> bytes:
        command = [*PINNACOLO, *arguments]
        return plistlib.dumps(
            {"Label": _LABEL, "ProgramArguments": command, "RunAtLoad": True, "KeepAlive": True}
        )

    def start(self) -> None:
        call("launchctl", "bootstrap", self._domain, self.file)
        # launchd can put off the first start of an agent that it has just unloaded.
        succeeds("launchctl", "kickstart", self._target)

    def restart(self) -> None:
        succeeds("launchctl", "kickstart", "-k", self._target)

    def starts_at(self) -> Literal["login"]:
        return "login"

    def stop(self) -> None:
        succeeds("launchctl", "bootout", self._target)
        # That returns before the label is free, and until then it cannot be loaded again.
        wait_until(lambda: not succeeds("launchctl", "print", self._target), _UNLOAD_SECONDS)

    def forget(self) -> None:
        self.file.unlink(missing_ok=True)
