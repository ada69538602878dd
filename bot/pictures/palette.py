"""The colours of the table, and of the suits."""

from engine.cards import Suit

PAPER = "#fffcf2"
PAPER_EDGE = "#8f8872"
LIT_PAPER = "#ffe680"
CREAM = "#f3ead0"
GOLD = "#f5c451"
WINE = "#8c1c2b"
SKY = "#a8e2ff"
BLACK = "#1b1d24"
RED = "#cf1b2b"
BLUE = "#1560d0"
GREEN = "#12803a"

# Laid over the felt, whatever its colour.
SHADE = "#00000050"
CHALK = "#ffffff48"

DIMMING = "#b4b9c0"
"""Multiplies a card that may not be played."""

EARLY_FELT = ("#23865a", "#0c452f")
LATE_FELT = ("#2c6199", "#11274a")
"""Under the lamp, and in the corners. The cloth changes when the rules do."""

CLOSED_FELT = ("#59615d", "#3d4441")

_TWO = {Suit.SPADES: BLACK, Suit.HEARTS: RED, Suit.DIAMONDS: RED, Suit.CLUBS: BLACK}
_FOUR = _TWO | {Suit.DIAMONDS: BLUE, Suit.CLUBS: GREEN}


def ink_of(suit: Suit, four_colours: bool) -> str:
    return (_FOUR if four_colours else _TWO)[suit]
