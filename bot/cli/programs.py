"""Running the system's own programs, and waiting for what they do."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

# With -P, a folder named `bot` in the working folder is not taken for ours.
PINNACOLO = (sys.executable, "-P", "-m", "bot.cli")
_ANSWER_SECONDS = 60


class ProgramError(Exception):
    """Which program failed, in its own words."""


def call(*command: str | Path, shown: bool = False) -> str:
    """Returns its output. One that is `shown` has the terminal, and may take its time."""
    name = " ".join([Path(command[0]).name, *map(str, command[1:])])
    try:
        done = subprocess.run(
            command,
            stdin=None if shown else subprocess.DEVNULL,
            capture_output=not shown,
            timeout=None if shown else _ANSWER_SECONDS,
            encoding="utf-8",
            errors="replace",
        )
    except subprocess.TimeoutExpired:
        raise ProgramError(f"{name}: no answer") from None
    except OSError as error:
        raise ProgramError(f"{name}: {error.strerror}") from None
    if done.returncode:
        said = " ".join((done.stderr or done.stdout or f"status {done.returncode}").split())
        raise ProgramError(f"{name}: {said}")
    return done.stdout or ""


def succeeds(*command: str | Path) -> bool:
    try:
        call(*command)
    except ProgramError:
        return False
    return True


def wait_until(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True
