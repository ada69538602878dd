"""Reading what follows /tournament."""

from typing import NamedTuple

from bot.chat.handlers.challenge_wish import read_wish
from bot.model.tournament import Format
from bot.screens.words import LANGUAGES, words_for
from bot.storage.invitations import ANYBODY


class TournamentWish(NamedTuple):
    start: bool
    format: Format
    target: int | None


def read_tournament_wish(argument: str, bot_username: str) -> TournamentWish | None:
    """To start, or else a format and a length, in any order and language. None for the rest."""
    wish = read_wish(argument, bot_username)
    typed = set(wish.rest.lower().split())
    if typed and typed <= _words("start") and wish.target is None:
        return TournamentWish(True, Format.ROUND_ROBIN, None)
    named = (each for each in Format if typed <= _words(each))
    found = next(named, None) if wish.to == ANYBODY else None
    return TournamentWish(False, found, wish.target) if found else None


def _words(meaning: str) -> set[str]:
    return {w for each in LANGUAGES for w in words_for(each).plain(f"typed-{meaning}").split()}
