"""The four suits, as outlines 100 units high around their centre."""

from bot.pictures.pen import Pen, mirrored, path, placed, ring
from engine.cards import Suit

_STEM = mirrored(path("0,0; 3,10; 4,30 8,42 19,50; 0,50"))
_OUTLINES = {
    Suit.HEARTS: [mirrored(path("0,-25; 7,-54 49,-54 49,-17; 49,9 16,26 0,50"))],
    Suit.DIAMONDS: [mirrored(path("0,-52; 11,-33 26,-15 42,0; 26,15 11,33 0,52"))],
    Suit.SPADES: [mirrored(path("0,-52; 14,-29 46,-14 46,11; 46,37 10,41 0,15")), _STEM],
    Suit.CLUBS: [
        *(ring(x, y, 22, 40) for x, y in ((0, -28), (-27, 11), (27, 11))),
        ring(0, 2, 12, 12),
        _STEM,
    ],
}


def pip(pen: Pen, suit: Suit, x: float, y: float, height: float, colour: str) -> None:
    for outline in _OUTLINES[suit]:
        pen.shape(placed(outline, x, y, height / 100), colour)
