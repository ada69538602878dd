"""Linux: a user unit."""

import json
import os
from getpass import getuser
from pathlib import Path
from typing import Literal

from bot.cli.programs import PINNACOLO, ProgramError, call, succeeds

_NAME = "pinnacolo.service"
_SYSTEMCTL = ("systemctl", "--user")
_UNIT = """\
# Written by `pinnacolo setup`, which replaces it each time.
[Unit]
Description=Pinnacolo
StartLimitIntervalSec=0

[Service]
ExecStart={command}
Restart=always
RestartSec=2
KillMode=mixed

[Install]
WantedBy=default.target
"""


class Systemd:
    def __init__(self, state: Path) -> None:
        self.file = Path.home() / ".config/systemd/user" / _NAME
        # Present if lingering was off until we turned it on.
        self._lingering = state / "lingering"

    def check(self) -> None:
        call(*_SYSTEMCTL, "show", "--property=Version")

    def definition(self, arguments: list[str]) -> bytes:
        program, *rest = *PINNACOLO, *arguments
        # After a colon, a $ is no variable. JSON's quoting is also systemd's.
        words = [json.dumps(word, ensure_ascii=False) for word in (f":{program}", *rest)]
        return os.fsencode(_UNIT.format(command=" ".join(words).replace("%", "%%")))

    def start(self) -> None:
        call(*_SYSTEMCTL, "daemon-reload")
        # By its path, in case the manager keeps its units elsewhere.
        call(*_SYSTEMCTL, "enable", self.file)
        call(*_SYSTEMCTL, "start", _NAME)
        if not self._lingers() and succeeds("loginctl", "--no-ask-password", "enable-linger"):
            self._lingering.touch()

    def restart(self) -> None:
        succeeds(*_SYSTEMCTL, "restart", _NAME)

    def starts_at(self) -> Literal["boot", "session"]:
        return "boot" if self._lingers() else "session"

    def stop(self) -> None:
        succeeds(*_SYSTEMCTL, "stop", _NAME)

    def forget(self) -> None:
        succeeds(*_SYSTEMCTL, "disable", _NAME)
        self.file.unlink(missing_ok=True)
        succeeds(*_SYSTEMCTL, "daemon-reload")
        if self._lingering.exists():
            succeeds("loginctl", "--no-ask-password", "disable-linger")
            self._lingering.unlink()

    def _lingers(self) -> bool:
        """Without it, a user's units run only while that user is logged in."""
        try:
            return (
                call("loginctl", "show-user", getuser(), "--property=Linger").strip()
                == "Linger=yes"
            )
        except ProgramError:
            return False
