"""A player's name, as far as the picture's font can draw it."""

import re
import unicodedata

from bot.pictures.lettering import can_draw, width_of

# The smallest lettering in which a name is still read on a phone, and the room that it has.
_SIZE, _ROOM = 32, 170
_EMOJI_SELECTORS = "\ufe0e\ufe0f\u20e3"
_WORD = re.compile(r"[^\W_](?:\S*[^\W_])?")


def first_name(name: str, room: int = _ROOM) -> str:
    """The first word, without what decorates it. Empty if the font lacks one of its letters."""
    # The compatibility form turns ornamental letters, such as 𝓐, into plain ones.
    found = _WORD.search(unicodedata.normalize("NFKC", "".join(map(_plain, name))))
    if not found or not all(map(can_draw, found[0])):
        return ""
    word = shown = found[0]
    while width_of(shown, _SIZE) > room:
        word = word[:-1]
        shown = word + "…"
    return shown


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf" or character in _EMOJI_SELECTORS:
        return ""
    return " " if category[0] in "SC" else character
