"""Sprites for whatever on the table is not a card."""

from functools import cache

from PIL import Image

from bot.pictures.palette import CREAM, GOLD, NAVY, OLD_GOLD, PAPER, PRINT
from bot.pictures.pen import Pen, mirrored, placed, ring, star
from bot.pictures.suits import pip
from engine.cards import Suit


@cache
def panel(size: tuple[int, int], fill: str | None, edge: str | None = None) -> Image.Image:
    pen = Pen(size)
    pen.panel((0, 0, *size), 16, fill, edge, 4)
    return pen.sprite()


@cache
def seal(suit: Suit, ink: str) -> Image.Image:
    """The trump suit on a pale disc, where black shows as well as red."""
    pen = Pen((112, 112), unit=1.12)
    pen.shape(star(50, 50, 46, 50, 24), GOLD)
    pen.disc(50, 50, 44, OLD_GOLD)
    pen.disc(50, 50, 42, PAPER)
    pip(pen, suit, 50, 50, 60, ink)
    return pen.sprite()


@cache
def band(width: int, height: int) -> Image.Image:
    """The foot of a declared card, rounded like it."""
    pen = Pen((width, height))
    pen.panel((0, -height, width, height), 12, NAVY, PAPER, 3)
    return pen.sprite()


@cache
def check_mark() -> Image.Image:
    pen = Pen((44, 34))
    pen.line([(4, 16), (16, 28), (39, 4)], PAPER, 8)
    return pen.sprite()


@cache
def offer_star(width: int, colour: str) -> Image.Image:
    pen = Pen((width, width), unit=width / 100)
    pen.shape(star(50, 54, 23, 52, 5), colour)
    return pen.sprite()


@cache
def arrow(width: int, height: int, colour: str) -> Image.Image:
    """Points down."""
    pen = Pen((width, height))
    half = [(0, 0), (width / 6, 0), (width / 6, height * 0.42), (width / 2, height * 0.42)]
    pen.shape(placed(mirrored([*half, (0, height)]), width / 2, 0), colour)
    return pen.sprite()


@cache
def pointer(height: int, colour: str) -> Image.Image:
    """Hangs from a label, to say which card it is about."""
    pen = Pen((36, height))
    pen.shape([(0, 0), (36, 0), (18, height)], colour)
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
    pen = Pen((170, 170))
    for suit, (x, y) in zip(Suit, ring(85, 85, 52, 4), strict=True):
        pip(pen, suit, x, y, 56, PRINT)
    return pen.sprite()
