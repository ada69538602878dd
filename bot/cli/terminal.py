"""Talking to the host, in the computer's language."""

import io
import os
import shutil
import sys
import textwrap
from collections.abc import Mapping
from getpass import getpass

import click
import segno

from bot.cli.preparing import SetupError
from bot.logs import printable
from bot.wording.words import wording_for

_WIDEST = 88
_LONGEST_ANSWER = 1000


def system_language() -> str:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value[:2]
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")[:2]
    return ""


class Terminal:
    """When `unattended`, each question gets the answer that changes nothing."""

    def __init__(self, *, unattended: bool = False) -> None:
        self.unattended = unattended
        self._words = wording_for(system_language())
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")

    @property
    def can_ask_again(self) -> bool:
        return sys.stdin.isatty() and not self.unattended

    def text(self, key: str, /, **arguments: object) -> str:
        safe = {name: printable(str(value)) for name, value in arguments.items()}
        return self._words.plain(key, **safe)

    def say(self, key: str, /, **arguments: object) -> None:
        self.write(self.text(key, **arguments))

    def heading(self, key: str) -> None:
        click.secho(f"\n{self.text(key)}", bold=True)

    def write(self, text: str, *, err: bool = False) -> None:
        """Indented lines are commands, paths and links, which must stay whole."""
        width = min(shutil.get_terminal_size().columns - 1, _WIDEST)
        for line in text.split("\n"):
            if sys.stdout.isatty() and not line.startswith(" "):
                line = textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False)
            click.echo(line, err=err)

    def table(self, rows: Mapping[str, str]) -> None:
        """By the key of each row's label."""
        labels = [self.text(key) for key in rows]
        for label, value in zip(labels, rows.values(), strict=True):
            click.echo(f"  {label.ljust(max(map(len, labels)))}  {printable(value)}")

    def qr_code(self, link: str) -> None:
        drawn = io.StringIO()
        segno.make_qr(link, error="l").terminal(drawn, compact=True, border=2)
        for line in drawn.getvalue().splitlines():
            # In the terminal's own colours, it would be a negative on a light theme.
            click.echo("  " + click.style(line, fg="bright_white", bg="black"))

    def refusal(self, key: str, /, **arguments: object) -> SetupError:
        return SetupError(self.text(key, **arguments))

    def secret(self, key: str) -> str:
        """Asked even when unattended."""
        prompt = f"{self.text(key)} "
        return getpass(prompt).strip() if sys.stdin.isatty() else self._line(prompt) or ""

    def confirm(self, key: str, *, default: bool = False) -> bool:
        """Yes is always the answer that changes something."""
        yes, no = self.text("terminal-yes").split(), self.text("terminal-no").split()
        hint = f"{yes[0].upper()}/{no[0]}" if default else f"{yes[0]}/{no[0].upper()}"
        answer = self._answer(f"{self.text(key)} [{hint}] ", [*yes, *no])
        return answer in yes or (answer == "" and default)

    def choose(self, key: str, options: int, default: int) -> int:
        """From 1."""
        numbers = [str(number + 1) for number in range(options)]
        return int(self._answer(f"{self.text(key)} [{default}] ", numbers) or default)

    def _answer(self, prompt: str, allowed: list[str]) -> str | None:
        while not self.unattended:
            line = self._line(prompt)
            if line is None:
                self.unattended = True
            elif line.lower() in ("", *allowed):
                return line.lower()
            else:
                self.say("terminal-again")
        return None

    def _line(self, prompt: str) -> str | None:
        """None at the end of a pipe. Ctrl-D raises EOFError."""
        if sys.stdin.isatty():
            return input(prompt).strip()
        click.echo(prompt)
        # Windows PowerShell may pipe a byte order mark.
        line = sys.stdin.buffer.readline(_LONGEST_ANSWER).decode("utf-8-sig", "replace")
        return line.strip() if line else None
