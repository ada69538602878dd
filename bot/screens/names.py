"""Showing a name as it was typed, without letting it disturb the line around it."""

import re
import unicodedata
from functools import cache

from bot.screens.words import LANGUAGES, words_for

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def shown(name: str, longest: int = 64) -> str:
    """`longest` counts as Telegram's limits do, in UTF-16, where an emoji takes two."""
    name = _CONTROLS.sub("", name).strip() or ("?" if name else "")
    # A table's first line has these words only when it is the reader's turn.
    name = _call_to_move().sub(lambda call: "\N{NO-BREAK SPACE}".join(call[0].rsplit(" ", 1)), name)
    units = name.encode("utf-16-le", "replace")
    if len(units) > 2 * longest:
        name = units[: 2 * (longest - 1)].decode("utf-16-le", "ignore") + "…"
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in name):
        return _ISOLATE + name + _END_ISOLATE
    return name


def short(name: str) -> str:
    """For labels and toasts, where room is scarce."""
    return shown(name, 20)


@cache
def _call_to_move() -> re.Pattern[str]:
    calls = (words_for(language).plain("picture-your-turn") for language in LANGUAGES)
    return re.compile("|".join(map(re.escape, calls)), re.IGNORECASE)
