"""Card sprites. They are cached and shared between threads, so nobody draws on one."""

from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.pictures.courts import portrait
from bot.pictures.palette import CREAM, DIMMING, GOLD, OLD_GOLD, PAPER, WINE
from bot.pictures.pen import Pen, placed, ring, star
from bot.pictures.suits import pip
from engine.cards import Face, Rank

TILE_HEIGHT = 102
# The font's own Q passes for a nought on a phone, so ours is an O with a bolder tail.
_RANKS = dict(zip(Rank, ("9", "J", "O", "K", "10", "A"), strict=True))
_QUEENS_TAIL = (0.02, 0.1), (0.29, 0.4)
_EDGE = "#b9b29c"
_SHADOW_MARGIN = 10


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * 1.4)


@cache
def card(face: Face, ink: str, width: int) -> Image.Image:
    """A whole card. Rank and suit head it, as large as they will go."""
    pen = _blank(width)
    _rank(pen, face.rank, 30 if face.rank is Rank.TEN else 25, 28, 55, ink)
    pip(pen, face.suit, 75, 28, 36, ink)
    if face.rank is Rank.ACE:
        pen.shape(star(50, 94, 34, 42, 16), GOLD)
        pen.disc(50, 94, 32, OLD_GOLD)
        pen.disc(50, 94, 30.5, PAPER)
        pip(pen, face.suit, 50, 94, 44, ink)
    elif face.rank in (Rank.TEN, Rank.NINE):
        pip(pen, face.suit, 50, 95, 64, ink)
    else:
        portrait(pen, face.rank, ink)
    return _shadowed(pen.sprite())


@cache
def tilted(face: Face, ink: str, width: int, degrees: int) -> Image.Image:
    """A card turned clockwise."""
    return card(face, ink, width).rotate(-degrees, Image.Resampling.BICUBIC, expand=True)


def dimmed(sprite: Image.Image) -> Image.Image:
    return ImageChops.multiply(sprite, Image.new("RGBA", sprite.size, DIMMING))


@cache
def tile(face: Face, ink: str, width: int) -> Image.Image:
    """A declared card: rank over suit, narrow enough for twelve in a row."""
    pen = Pen((width, TILE_HEIGHT))
    pen.panel((0, 0, width, TILE_HEIGHT), 8, PAPER, _EDGE, 1)
    _rank(pen, face.rank, width / 2, 27, 50, ink)
    pip(pen, face.suit, width / 2, 74, 42, ink)
    return _shadowed(pen.sprite())


@cache
def back(width: int) -> Image.Image:
    """A gold trellis on wine, round a rosette that is left blank for the stock's count."""
    pen = _blank(width)
    pen.panel((6, 6, 94, 134), 5, WINE)
    for row in range(9):
        for column in range(6 - row % 2):
            across = 17.5 + 13 * column + 6.5 * (row % 2)
            pen.shape(star(across, 18 + 13 * row, 2.2, 5.5, 4), OLD_GOLD)
    pen.panel((9, 9, 91, 131), 3, None, GOLD, 1.2)
    pen.disc(50, 70, 39, WINE)
    for x, y in ring(50, 70, 32, 20):
        pen.disc(x, y, 5, GOLD)
    pen.disc(50, 70, 32, WINE)
    pen.disc(50, 70, 30, CREAM)
    return _shadowed(pen.sprite())


def _rank(pen: Pen, rank: Rank, x: float, y: float, size: float, ink: str) -> None:
    pen.text(_RANKS[rank], x, y, size, ink)
    if rank is Rank.QUEEN:
        pen.line(placed(_QUEENS_TAIL, x, y, size), ink, size * 0.125)


def _blank(width: int) -> Pen:
    pen = Pen(card_size(width), unit=width / 100)
    pen.panel((0, 0, 100, 140), 9, PAPER, _EDGE, 0.8)
    return pen


def _shadowed(sprite: Image.Image) -> Image.Image:
    sheet = Image.new("RGBA", [side + 2 * _SHADOW_MARGIN for side in sprite.size])
    sheet.putalpha(_shadow(*sprite.size))
    sheet.alpha_composite(sprite, (_SHADOW_MARGIN, _SHADOW_MARGIN))
    return sheet


@cache
def _shadow(width: int, height: int) -> Image.Image:
    margin = _SHADOW_MARGIN
    mask = Image.new("L", (width + 2 * margin, height + 2 * margin))
    box = margin, margin + 4, margin + width, margin + height + 3
    ImageDraw.Draw(mask).rounded_rectangle(box, 10, 130)
    return mask.filter(ImageFilter.GaussianBlur(3))
