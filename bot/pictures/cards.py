"""Card sprites. They are cached and shared between threads, so nobody draws on one."""

from functools import cache, lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.pictures.courts import COURTS, portrait
from bot.pictures.palette import CREAM, DIMMING, GOLD, LIT_PAPER, OLD_GOLD, PAPER, WINE
from bot.pictures.pen import Pen, placed, ring, star
from bot.pictures.suits import pip
from engine.cards import Face, Rank

NARROW_CARD = 108, 196
INDEX_X = 39
"""How far from a narrow card's left edge its rank and suit are centred."""
_TILE_HEIGHT = 100
# The font's own Q passes for a nought on a phone, so ours is an O with a bolder tail.
_RANKS = dict(zip(Rank, ("9", "J", "O", "K", "10", "A"), strict=True))
_QUEENS_TAIL = (0.02, 0.1), (0.29, 0.4)
_EDGE = "#8f8872"
_SHADOW_MARGIN = 10


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * 1.4)


@lru_cache(maxsize=40)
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


@lru_cache(maxsize=48)
def tilted(face: Face, ink: str, width: int, degrees: int) -> Image.Image:
    """A card turned clockwise."""
    upright = card.__wrapped__(face, ink, width)
    return upright.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)


@lru_cache(maxsize=48)
def narrow_card(face: Face, ink: str, lit: bool) -> Image.Image:
    """Rank over suit on the left, so that twelve can overlap and still be read."""
    pen = Pen(NARROW_CARD)
    if lit:
        pen.panel((0, 0, *NARROW_CARD), 12, LIT_PAPER, OLD_GOLD, 3)
    else:
        pen.panel((0, 0, *NARROW_CARD), 12, PAPER, _EDGE, 1.4)
    _rank(pen, face.rank, INDEX_X, 38, 75, ink)
    pip(pen, face.suit, INDEX_X, 102, 58, ink)
    sprite = pen.sprite()
    # A lit card keeps its foot for the star.
    if face.rank in COURTS and not lit:
        bust = Pen(card_size(72), unit=0.72)
        portrait(bust, face.rank, ink)
        sprite.alpha_composite(bust.sprite(), (INDEX_X - 34, 94))
    return _shadowed(sprite)


def dimmed(sprite: Image.Image) -> Image.Image:
    return ImageChops.multiply(sprite, Image.new("RGBA", sprite.size, DIMMING))


@lru_cache(maxsize=48)
def tile(face: Face, ink: str, width: int) -> Image.Image:
    """One of the opponent's declared cards: rank over suit, narrow enough for twelve in a row."""
    pen = Pen((width, _TILE_HEIGHT))
    pen.panel((0, 0, width, _TILE_HEIGHT), 8, PAPER, _EDGE, 1)
    _rank(pen, face.rank, width / 2, 27, 50, ink)
    pip(pen, face.suit, width / 2, 73, 42, ink)
    return _shadowed(pen.sprite())


@cache
def tile_back(width: int) -> Image.Image:
    """One of the opponent's concealed cards, plain so as not to draw the eye."""
    pen = Pen((width, _TILE_HEIGHT))
    pen.panel((0, 0, width, _TILE_HEIGHT), 8, WINE, CREAM, 2)
    pen.shape(star(width / 2, _TILE_HEIGHT / 2, 4, 11, 4), OLD_GOLD)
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
