"""Sprites for whatever on the table is not a card."""

from functools import cache

from PIL import Image

from bot.pictures.palette import CHALK, CREAM, GOLD, OLD_GOLD, PAPER
from bot.pictures.pen import Pen, star
from bot.pictures.suits import pip
from engine.cards import Suit


@cache
def panel(size: tuple[int, int], fill: str | None, edge: str | None = None) -> Image.Image:
    pen = Pen(size)
    pen.panel((0, 0, *size), 16, fill, edge, 4)
    return pen.sprite()


@cache
def seal(suit: Suit, ink: str, width: int) -> Image.Image:
    """The trump suit on a pale disc, where black shows as well as red."""
    pen = Pen((width, width), unit=width / 100)
    if width > 100:
        pen.shape(star(50, 50, 45, 50, 24), GOLD)
        pen.disc(50, 50, 42, OLD_GOLD)
        pen.disc(50, 50, 40, PAPER)
        pip(pen, suit, 50, 50, 54, ink)
    else:
        pen.disc(50, 50, 49, PAPER)
        pip(pen, suit, 50, 50, 68, ink)
    return pen.sprite()


@cache
def waiting() -> Image.Image:
    pen = Pen((90, 20))
    for x in (13, 45, 77):
        pen.disc(x, 10, 9, CREAM)
    return pen.sprite()


@cache
def pointer(upwards: bool, colour: str = CHALK) -> Image.Image:
    pen = Pen((40, 24))
    tip, base = (1, 23) if upwards else (23, 1)
    pen.shape([(20, tip), (39, base), (1, base)], colour)
    return pen.sprite()
