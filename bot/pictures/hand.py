"""The reader's hand, along the edge nearest to the buttons."""

from collections.abc import Iterator

from PIL import Image

from bot.pictures.cards import INDEX_X, NARROW_CARD, card, dimmed, narrow_card
from bot.pictures.fittings import arrow, band, check_mark, offer_star, panel, pointer
from bot.pictures.layout import HEIGHT, MARGIN, WIDTH
from bot.pictures.lettering import stencil, write
from bot.pictures.marks import HandCard
from bot.pictures.palette import BLACK, GOLD, SKY, WINE, ink_of
from bot.pictures.pen import lay
from bot.pictures.scene import Scene

_NARROW, _CARD_HEIGHT = NARROW_CARD
_WHOLE = 140
# From one card to the next, at most: narrow cards overlap, and whole ones lie apart.
_NARROW_STEP, _WHOLE_STEP = 88, 152
_ROOM = WIDTH - 2 * MARGIN
_RAISE = 22
_LABEL = 128, 42
_TIP_HEIGHT = 60


def draw_hand(image: Image.Image, scene: Scene) -> None:
    gaps = len(scene.hand) - 1
    whole = gaps * _WHOLE_STEP + _WHOLE <= _ROOM
    step = _WHOLE_STEP if whole else min(_NARROW_STEP, (_ROOM - _NARROW) // gaps)
    first = (WIDTH - gaps * step) // 2
    bottom = HEIGHT - (_TIP_HEIGHT + 4 if scene.tip else MARGIN)
    # Marks are centred on the part of a card that the next one leaves in sight.
    aside = 0 if whole else INDEX_X - _NARROW // 2
    drawn = None
    for index, held in enumerate(scene.hand):
        x, top = first + index * step, bottom - _CARD_HEIGHT - _RAISE * held.declared
        ink = ink_of(held.face.suit, scene.four_colours)
        for sprite, right, down in _layers(held, ink, whole, aside):
            lay(image, dimmed(sprite) if held.illegal else sprite, x + right, top + down)
        if held.drawn:
            drawn = x + aside, top
    if drawn:
        _label(image, scene.drawn_label, *drawn, bottom - _CARD_HEIGHT - _RAISE)
    if scene.tip:
        _tip(image, scene.tip)


def _layers(
    held: HandCard, ink: str, whole: bool, aside: int
) -> Iterator[tuple[Image.Image, int, int]]:
    """A card, then its marks, each with its centre measured from the middle of the top edge."""
    if whole:
        # Never lit: a hand that may declare holds eleven cards or twelve.
        yield card(held.face, ink, _WHOLE), 0, _CARD_HEIGHT // 2
        # The band hangs below the card, to spare the portrait.
        foot, y = (_WHOLE, 48), _CARD_HEIGHT + _RAISE - 24
    else:
        yield narrow_card(held.face, ink, held.offered), 0, _CARD_HEIGHT // 2
        foot, y = (_NARROW, 60), _CARD_HEIGHT - 30
    if held.declared:
        yield band(*foot), 0, y
    if held.offered:
        yield offer_star(52, GOLD if held.declared else WINE), aside, y - 2
    elif held.declared:
        yield check_mark(), aside, y - 1


def _label(image: Image.Image, text: str, x: int, top: int, highest: int) -> None:
    """Points at the card whose edge is at `top`, from above the `highest` of its neighbours."""
    centre, y = max(x, 4 + _LABEL[0] // 2), highest - 2 - _LABEL[1] // 2
    lay(image, panel(_LABEL, SKY), centre, y)
    lay(image, pointer(top - highest + 14, SKY), x, (top + highest) / 2 + 3)
    write(image, stencil(text, 38, _LABEL[0] - 16), centre, y, BLACK)


def _tip(image: Image.Image, text: str) -> None:
    # Along the very edge: an arrow any higher would point at the cards, which cannot be tapped.
    image.paste(GOLD, (0, HEIGHT - _TIP_HEIGHT, WIDTH, HEIGHT))
    words, y = stencil(text, 50, 600), HEIGHT - _TIP_HEIGHT / 2
    write(image, words, WIDTH / 2, y, BLACK)
    for side in (-1, 1):
        lay(image, arrow(52, 48, BLACK), WIDTH / 2 + side * (words.width / 2 + 50), y)
