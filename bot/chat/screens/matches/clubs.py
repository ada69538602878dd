"""Telling ♣ from ♠. Phones draw both as dark grey emoji, which a dark button all but hides."""

import re
from collections.abc import Sequence

from bot.chat.screens.labels import fits
from bot.chat.screens.screen import Button

_CLOVER = "🍀"
_LAST_CLUB = re.compile("♣(?!.*♣)")


def with_clovers(row: Sequence[Button]) -> list[Button]:
    """Each label of clubs gets a green clover, if it has the room."""

    def marked(button: Button) -> Button:
        label = _LAST_CLUB.sub(f"♣{_CLOVER}", button.label)
        return button._replace(label=label) if fits(label, len(row)) else button

    return list(map(marked, row))
