"""The reader's cards. Those in hand run off the picture's edge, and declared ones lie above it."""

from PIL import Image

from bot.pictures.cards import INDEX_SHARE, card_size, dimmed, in_a_row
from bot.pictures.fittings import arrow, offer_star, panel, pointer
from bot.pictures.layout import HEIGHT, MARGIN, WIDTH
from bot.pictures.lettering import stencil, write
from bot.pictures.palette import BLACK, GOLD, SKY, WINE
from bot.pictures.scene import Scene
from bot.pictures.sprites import lay

CARD_WIDTH, _CARD_HEIGHT = card_size(130)
_ROOM = WIDTH - 2 * MARGIN
_OVERLAPPED, _APART = 73, 140
"""From one card to the next."""
_OFF_THE_EDGE, _RAISE = 8, 54
_LABEL = 128, 46
_POINTER = 10
_TIP_HEIGHT = 60


def draw_hand(image: Image.Image, scene: Scene) -> None:
    gaps = len(scene.hand) - 1
    step = _APART if gaps * _APART + CARD_WIDTH <= _ROOM else _OVERLAPPED
    first = (WIDTH - gaps * step) // 2
    held_top = HEIGHT - _TIP_HEIGHT * bool(scene.tip) + _OFF_THE_EDGE - _CARD_HEIGHT
    # Marks are centred on the rank and suit.
    aside = round(CARD_WIDTH * (INDEX_SHARE - 1) / 2)
    tops = [held_top - _RAISE * held.declared for held in scene.hand]
    for index, held in enumerate(scene.hand):
        x, top = first + index * step, tops[index]
        covered = step == _OVERLAPPED and index < gaps
        sprite = in_a_row(
            held.face, scene.four_colours, CARD_WIDTH, covered=covered, lit=held.offered
        )
        lay(image, dimmed(sprite) if held.illegal else sprite, x, top + _CARD_HEIGHT / 2)
        if held.offered:
            lay(image, offer_star(36, WINE), x + aside, top + 153)
    for index, held in enumerate(scene.hand):
        if held.drawn:
            highest = min(tops[max(index - 2, 0) : index + 2])
            _label(image, scene.drawn_label, first + index * step + aside, tops[index], highest)
    if scene.tip:
        _tip(image, scene.tip)


def _label(image: Image.Image, text: str, x: int, top: int, highest: int) -> None:
    """Points at the card whose edge is at `top`, from above the `highest` of its neighbours."""
    foot = min(highest, top - _POINTER)
    centre, y = max(x, 4 + _LABEL[0] // 2), foot - _LABEL[1] // 2
    lay(image, panel(_LABEL, SKY), centre, y)
    lay(image, pointer(top - foot + 12, SKY), x, (top + foot) / 2 + 2)
    write(image, stencil(text, 38, _LABEL[0] - 16), centre, y, BLACK)


def _tip(image: Image.Image, text: str) -> None:
    # Along the very edge: an arrow any higher would point at the cards, which cannot be tapped.
    image.paste(GOLD, (0, HEIGHT - _TIP_HEIGHT, WIDTH, HEIGHT))
    words, y = stencil(text, 50, 600), HEIGHT - _TIP_HEIGHT / 2
    write(image, words, WIDTH / 2, y, BLACK)
    for side in (-1, 1):
        lay(image, arrow(BLACK), WIDTH / 2 + side * (words.width / 2 + 50), y)
