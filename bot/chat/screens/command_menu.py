"""The list behind Telegram's Menu button."""

from functools import cache
from typing import NamedTuple, get_args

from bot.chat.screens.actions import Command
from bot.chat.screens.words import words_for


class MenuEntry(NamedTuple):
    name: str
    description: str


@cache
def command_menu(language: str) -> dict[Command, MenuEntry]:
    lines = {each: words_for(language).plain(f"command-{each}") for each in get_args(Command)}
    return {command: MenuEntry(*line.split(" - ", 1)) for command, line in lines.items()}
