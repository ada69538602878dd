"""Cards: the drawings that the app shows too, on paper, with a shadow."""

from typing import Literal

from PIL import Image, ImageChops

from bot.pictures.palette import DIMMING, LIT_PAPER, PAPER, PAPER_EDGE, ink_of
from bot.pictures.sprites import kept, render, sprite
from engine.cards import Face

Deck = Literal["classic", "large", "index"]

INDEX_SHARE = 0.56
"""An index card has its rank and suit in this much of its width, from the left."""

_SHADOW = 5


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * 1.4)


def card(deck: Deck, face: Face, four_colours: bool, width: int, degrees: int = 0) -> Image.Image:
    """`degrees` turn it clockwise."""
    return _turned(f"{deck}-{face}", ink_of(face.suit, four_colours), width, degrees)


def in_a_row(
    face: Face, four_colours: bool, width: int, *, covered: bool, lit: bool
) -> Image.Image:
    """A `covered` card has only its index, lest a pip peep out and pass for its neighbour's."""
    ink, paper = ink_of(face.suit, four_colours), LIT_PAPER if lit else PAPER
    return _upright(f"index-{face}", ink, width, paper, INDEX_SHARE if covered else 1)


def back(width: int, degrees: int = 0) -> Image.Image:
    return _turned("back", PAPER, width, degrees)


def dimmed(card: Image.Image) -> Image.Image:
    return ImageChops.multiply(card, Image.new("RGBA", card.size, DIMMING))


def _turned(drawing: str, ink: str, width: int, degrees: int) -> Image.Image:
    return _askew(drawing, ink, width, degrees) if degrees else _upright(drawing, ink, width)


@kept
def _askew(drawing: str, ink: str, width: int, degrees: int) -> Image.Image:
    return _upright(drawing, ink, width).rotate(-degrees, Image.Resampling.BICUBIC, expand=True)


@kept
def _upright(
    drawing: str, ink: str, width: int, paper: str = PAPER, share: float = 1
) -> Image.Image:
    size = round(width * share), card_size(width)[1]
    placed = f"translate({-size[0] / 2} {-size[1] / 2}) scale({width / 100})"
    shapes = f'<use href="#{drawing}" color="{ink}" fill="{ink}" transform="{placed}"/>'
    sheet = _blank(width, paper).copy()
    sheet.alpha_composite(render(size, shapes), (_SHADOW, _SHADOW))
    return sheet


def _blank(width: int, paper: str) -> Image.Image:
    _, height = card_size(width)
    box = (
        f'x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" rx="{width * 0.07}"'
    )
    # Two faint outlines pass for a blur, which would cost more than the card.
    shadow = "".join(
        f'<rect {box} transform="translate(0 1)" fill="none" stroke="#0002" stroke-width="{each}"/>'
        for each in (2 * _SHADOW - 2, _SHADOW)
    )
    sheet = f'<rect {box} fill="{paper}" stroke="{PAPER_EDGE}" stroke-width="1.5"/>'
    return sprite((width + 2 * _SHADOW, height + 2 * _SHADOW), shadow + sheet)
