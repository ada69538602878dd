"""Reading a command, under its name in any language."""

import re
from functools import cache
from typing import Literal, NamedTuple

from bot.chat.screens.actions import Command
from bot.chat.screens.command_menu import command_menu
from bot.model.languages import DEFAULT_LANGUAGE, LANGUAGES

_COMMAND = re.compile(r"\s*/(\w+)(?:@(\w+))?\s*(.*)", re.DOTALL)
CommandName = Command | Literal["admin"]
"""The host's command is in no menu, and on no button."""


class Typed(NamedTuple):
    """A command as someone typed it. `to` is the bot that it names, if any."""

    command: CommandName
    to: str | None
    argument: str
    language: str = DEFAULT_LANGUAGE
    """That of the name used."""


def read_command(text: str | None) -> Typed | None:
    found = _COMMAND.fullmatch(text or "")
    known = _commands_by_name().get(found[1].lower()) if found else None
    return Typed(known[0], found[2], found[3].strip(), known[1]) if found and known else None


@cache
def _commands_by_name() -> dict[str, tuple[CommandName, str]]:
    """With the name's language. One that several share counts as the default's."""
    languages = sorted(LANGUAGES, key=lambda each: each == DEFAULT_LANGUAGE)
    names: dict[str, tuple[CommandName, str]] = {
        name: (command, each)
        for each in languages
        for command, (name, _) in command_menu(each).items()
    }
    return names | {"admin": ("admin", DEFAULT_LANGUAGE)}
