"""Sprites for whatever on the table is not a card."""

from PIL import Image

from bot.pictures.palette import CREAM, GOLD, PAPER
from bot.pictures.sprites import sprite
from engine.cards import Suit

_STAR = "0,-48 14,-15 49,-12 22,11 31,46 0,27 -31,46 -22,11 -49,-12 -14,-15"


def panel(size: tuple[int, int], fill: str = "none", edge: str = "none") -> Image.Image:
    width, height = size[0] - 4, size[1] - 4
    box = f'x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" rx="14"'
    return sprite(size, f'<rect {box} fill="{fill}" stroke="{edge}" stroke-width="4"/>')


def seal(suit: Suit, ink: str) -> Image.Image:
    """The trump suit on a pale disc, where black shows as well as red."""
    disc = f'<circle r="51" fill="{PAPER}" stroke="{GOLD}" stroke-width="6"/>'
    pip = f'<use href="#suit-{suit}" color="{ink}" fill="{ink}" transform="scale(.68)"/>'
    return sprite((108, 108), disc + pip)


def offer_star(width: int, colour: str) -> Image.Image:
    star = f'<polygon points="{_STAR}" fill="{colour}" transform="scale({width / 100})"/>'
    return sprite((width, width), star)


def crown(colour: str) -> Image.Image:
    points = "M-23 11L-28-18L-12-4L0-23L12-4L28-18L23 11ZM-23 15H23V23H-23Z"
    return sprite((60, 52), f'<path d="{points}" fill="{colour}"/>')


def arrow(colour: str) -> Image.Image:
    """Points down."""
    return sprite((52, 48), f'<path d="M-9-24H9V-4H26L0 24L-26-4H-9Z" fill="{colour}"/>')


def pointer(height: int, colour: str) -> Image.Image:
    """Hangs from a label, to say which card it is about."""
    return sprite((36, height), f'<path d="M-18 {-height / 2}h36l-18 {height}Z" fill="{colour}"/>')


def waiting() -> Image.Image:
    dots = (f'<circle cx="{x}" r="9" fill="{CREAM}"/>' for x in (-32, 0, 32))
    return sprite((90, 20), "".join(dots))


def printed_suits() -> Image.Image:
    """On the cloth, where the first trick will lie."""
    pips = (
        f'<use href="#suit-{suit}" transform="translate({x} {y}) scale(.56)"/>'
        for suit, (x, y) in zip(Suit, ((0, -52), (52, 0), (-52, 0), (0, 52)), strict=True)
    )
    return sprite((170, 170), f'<g color="white" fill="white" opacity=".15">{"".join(pips)}</g>')
