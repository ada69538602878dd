"""Reading what follows /tournament."""

from typing import NamedTuple

from bot.chat.handlers.invitations.arguments import read_challenge
from bot.chat.screens.words import words_for
from bot.model.invitations import ANYBODY
from bot.model.languages import LANGUAGES
from bot.model.tournaments.tournament import Format


class TournamentArguments(NamedTuple):
    start: bool
    format: Format | None
    target: int | None


def read_tournament(argument: str, bot_username: str) -> TournamentArguments | None:
    """To start, or else a format and a length, in any order and language. None for the rest."""
    asked = read_challenge(argument, bot_username)
    typed = set(asked.rest.lower().split())
    if typed and typed <= _words("start") and asked.target is None:
        return TournamentArguments(True, None, None)
    format_ = next((each for each in Format if typed and typed <= _words(each)), None)
    understood = asked.to == ANYBODY and (format_ or not typed)
    return TournamentArguments(False, format_, asked.target) if understood else None


def _words(meaning: str) -> set[str]:
    return {w for each in LANGUAGES for w in words_for(each).plain(f"typed-{meaning}").split()}
