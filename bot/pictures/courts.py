"""The king, queen and jack: busts that stand on the foot of a card 100 units wide."""

from bot.pictures.palette import BLACK, CREAM, GOLD, OLD_GOLD, PAPER, RED, SKIN
from bot.pictures.pen import Pen, mirrored, path, placed
from engine.cards import Rank

COURTS = (Rank.KING, Rank.QUEEN, Rank.JACK)

# The middle of the face, from which every outline is measured.
_X, _Y = 50, 97
_GREY, _AUBURN, _BROWN, _BLUSH = "#b4b2b0", "#a8501e", "#5f3a20", "#f3ab94"


def portrait(pen: Pen, rank: Rank, ink: str) -> None:
    {Rank.KING: _king, Rank.QUEEN: _queen, Rank.JACK: _jack}[rank](pen, ink)


def _king(pen: Pen, ink: str) -> None:
    _both(pen, "0,12; 22,12 42,17 43,38; 0,38", ink)
    _both(pen, "0,10; 24,14; 28,24 18,34 10,38; 0,38", GOLD)
    _both(pen, "0,-14; 18,-14; 21,-4 27,12 17,15; 0,15", _GREY)
    _face(pen)
    _both(pen, "0,6; 7,3 12,6 16,1; 18,17 9,27 0,32", _GREY)
    _both(pen, "0,4; 5,2 8,7 13,6; 10,12 3,11 0,8", PAPER)
    _both(pen, "0,-35; 8,-22; 21,-31; 18,-11; 0,-11", GOLD)
    _both(pen, "0,-16; 18.7,-16; 18,-10; 0,-10", OLD_GOLD)
    for x, y in ((-21, -31), (0, -35), (21, -31)):
        pen.disc(_X + x, _Y + y, 3, ink)


def _queen(pen: Pen, ink: str) -> None:
    _both(pen, "0,-21; 20,-21 22,-6 22,3; 23,11 33,21 20,27; 0,27", _AUBURN)
    _both(pen, "0,20; 18,19 36,22 39,38; 0,38", ink)
    _both(pen, "0,10; 6,10; 6,18 10,20 17,21; 15,29 6,32 0,35", SKIN)
    _face(pen)
    _both(pen, "0,-19; 14,-19 19,-10 17,1; 12,-5 4,-6 0,-13", _AUBURN)
    _both(pen, "0,8; 2,6.5 3,7.5 4.5,8.5; 3,11.5 1,11.5 0,11.5", RED)
    _both(pen, "0,-34; 5,-24; 10,-30; 12,-22; 19,-26; 15,-14; 10,-17 5,-18 0,-18", GOLD)
    pen.disc(_X, _Y - 34, 2.8, ink)
    for x, y in ((-9, 22), (-5, 25), (0, 26.5), (5, 25), (9, 22)):
        pen.disc(_X + x, _Y + y, 2.1, OLD_GOLD)


def _jack(pen: Pen, ink: str) -> None:
    _both(pen, "0,16; 20,16 38,20 40,38; 0,38", ink)
    _both(pen, "0,20; 4,20; 4,38; 0,38", GOLD)
    _both(pen, "0,-14; 18,-14; 20,-4 25,11 15,12; 0,12", _BROWN)
    _both(pen, "0,12; 10,12; 21,19; 10,28; 0,21", CREAM)
    _face(pen)
    pen.line(placed(path("-5,8; -2,11 3,11 6,7"), _X, _Y), _BROWN, 1.6)
    _one(pen, "6,-18; 10,-34 26,-38 40,-33; 33,-23 22,-18 6,-15", GOLD)
    _one(pen, "-18,-9; -36,-16 -20,-31 0,-29; 15,-28 25,-20 18,-11", ink)
    _one(pen, "-19,-12; 19,-16; 19,-11; -18,-7", OLD_GOLD)


def _face(pen: Pen) -> None:
    _both(pen, "0,-16; 12,-16 15.5,-10 15.5,-1; 15.5,10 8,17 0,17", SKIN)
    for side in (-1, 1):
        pen.disc(_X + 9.5 * side, _Y + 4.5, 3, _BLUSH)
        pen.disc(_X + 6.5 * side, _Y - 2, 2, BLACK)


def _both(pen: Pen, right_half: str, colour: str) -> None:
    pen.shape(placed(mirrored(path(right_half)), _X, _Y), colour)


def _one(pen: Pen, outline: str, colour: str) -> None:
    pen.shape(placed(path(outline), _X, _Y), colour)
