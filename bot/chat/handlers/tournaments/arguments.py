"""Reading what follows /tournament."""

from typing import NamedTuple

from bot.chat.handlers.invitations.arguments import read_wish
from bot.model.tournament import Format
from bot.storage.invitations import ANYBODY
from bot.wording.words import LANGUAGES, words_for


class TournamentWish(NamedTuple):
    start: bool
    format: Format | None
    target: int | None


def read_tournament_wish(argument: str, bot_username: str) -> TournamentWish | None:
    """To start, or else a format and a length, in any order and language. None for the rest."""
    wish = read_wish(argument, bot_username)
    typed = set(wish.rest.lower().split())
    if typed and typed <= _words("start") and wish.target is None:
        return TournamentWish(True, None, None)
    format_ = next((each for each in Format if typed and typed <= _words(each)), None)
    understood = wish.to == ANYBODY and (format_ or not typed)
    return TournamentWish(False, format_, wish.target) if understood else None


def _words(meaning: str) -> set[str]:
    return {w for each in LANGUAGES for w in words_for(each).plain(f"typed-{meaning}").split()}
