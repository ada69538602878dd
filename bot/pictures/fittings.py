"""Sprites for whatever on the table is not a card."""

from functools import cache

from PIL import Image

from bot.pictures.palette import CREAM, GOLD, OLD_GOLD, PAPER, PRINT
from bot.pictures.pen import Pen, ring, star
from bot.pictures.suits import pip
from engine.cards import Suit


@cache
def panel(size: tuple[int, int], fill: str | None, edge: str | None = None) -> Image.Image:
    pen = Pen(size)
    pen.panel((0, 0, *size), 16, fill, edge, 4)
    return pen.sprite()


@cache
def seal(suit: Suit, ink: str, width: int, ornate: bool = False) -> Image.Image:
    """The trump suit on a pale disc, where black shows as well as red."""
    pen = Pen((width, width), unit=width / 100)
    if ornate:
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
def emblem() -> Image.Image:
    """The four suits, printed on the cloth where the first trick will lie."""
    pen = Pen((190, 190))
    for suit, (x, y) in zip(Suit, ring(95, 95, 58, 4), strict=True):
        pip(pen, suit, x, y, 62, PRINT)
    return pen.sprite()
