"""Windows: a scheduled task."""

import os
import subprocess
import sys
import sysconfig
from getpass import getuser
from pathlib import Path
from typing import Literal
from xml.sax.saxutils import escape

from bot.cli.programs import call, succeeds

_NAMED = ("/TN", "Pinnacolo")
# In uv's environments even `pythonw.exe` can open a window, whose closing would end the bot. So the
# task runs the base Python's, and hands our libraries to it and to its workers.
_LAUNCH = (
    "import os, site, sys; os.environ['PYTHONPATH'] = libraries = sys.argv.pop(1); "
    "site.addsitedir(libraries); from bot.cli import main; main()"
)
# A logon trigger that names no user is for everybody, and needs an administrator.
# Windows restarts no program that has ended, so the second trigger tries every minute.
# By default it would also stop the bot on battery power, and after three days.
_TASK = """\
<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>
    <LogonTrigger><UserId>{user}</UserId></LogonTrigger>
    <TimeTrigger>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
      <Repetition><Interval>PT1M</Interval></Repetition>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Host">
      <UserId>{user}</UserId>
      <LogonType>InteractiveToken</LogonType>
      <RunLevel>LeastPrivilege</RunLevel>
    </Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>5</Priority>
  </Settings>
  <Actions Context="Host">
    <Exec>
      <Command>{program}</Command>
      <Arguments>{arguments}</Arguments>
    </Exec>
  </Actions>
</Task>
"""


class TaskScheduler:
    def __init__(self, state: Path) -> None:
        self.file = state / "task.xml"

    def check(self) -> None:
        """Every Windows has it."""

    def definition(self, arguments: list[str]) -> bytes:
        command = ["-S", "-P", "-c", _LAUNCH, sysconfig.get_path("purelib"), *arguments]
        domain = os.environ.get("USERDOMAIN")
        return _TASK.format(
            user=escape(f"{domain}\\{getuser()}" if domain else getuser()),
            program=escape(str(Path(sys.base_prefix, "pythonw.exe"))),
            arguments=escape(subprocess.list2cmdline(command)),
        ).encode("utf-16")

    def start(self) -> None:
        call("schtasks", "/Create", *_NAMED, "/XML", self.file, "/F")
        call("schtasks", "/Run", *_NAMED)

    def restart(self) -> None:
        """Within a minute, by its second trigger."""
        succeeds("schtasks", "/End", *_NAMED)

    def starts_at(self) -> Literal["login"]:
        return "login"

    def stop(self) -> None:
        succeeds("schtasks", "/Change", *_NAMED, "/DISABLE")
        succeeds("schtasks", "/End", *_NAMED)

    def forget(self) -> None:
        succeeds("schtasks", "/Delete", *_NAMED, "/F")
        self.file.unlink(missing_ok=True)
