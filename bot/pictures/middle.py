"""The middle of the table, from left to right: the previous trick, the trick, the stock."""

from PIL import Image

from bot.pictures.cards import Deck, back, card, card_size
from bot.pictures.fittings import offer_star, panel, printed_suits, seal, waiting
from bot.pictures.layout import LEFT, MIDDLE_BOTTOM, MIDDLE_TOP, PLATE, PLATES_Y, RIGHT, WIDTH
from bot.pictures.lettering import in_two_lines, stencil, write
from bot.pictures.palette import CHALK, CREAM, GOLD, SHADE, WINE, ink_of
from bot.pictures.scene import Declared, NoStock, Scene, Stock
from bot.pictures.sprites import lay
from engine.cards import Face

_LARGE, _SMALL, _TINY = 200, 110, 58
_TILT = 5
_CENTRE_X, _CENTRE_Y = WIDTH // 2, (MIDDLE_TOP + MIDDLE_BOTTOM) // 2
_CARDS_Y, _LABELS_Y = MIDDLE_TOP + 88, MIDDLE_TOP + 195
_ROOM = PLATE[0]


def draw_middle(image: Image.Image, scene: Scene) -> None:
    _previous(image, scene)
    if scene.offer:
        _offer(image, scene)
    else:
        _trick(image, scene)
    if isinstance(scene.stock, Stock):
        _stock(image, scene, scene.stock)
    else:
        _no_stock(image, scene.stock)
    _trump(image, scene)


def _previous(image: Image.Image, scene: Scene) -> None:
    trick = scene.previous
    if trick is None:
        lay(image, printed_suits(), LEFT, _CARDS_Y + 18)
        return
    if isinstance(trick, Declared):
        _declared(image, scene, trick)
        return
    for face, side in ((trick.theirs, -1), (trick.mine, 1)):
        raised = trick.won == (side > 0)
        lay(image, _aside(scene, face, _TILT * side), LEFT + side * 44, _CARDS_Y + 6 - 12 * raised)
    label = stencil(f"{trick.label} +{trick.points}", 38, _ROOM)
    write(image, label, LEFT, _LABELS_Y, GOLD if trick.won else CREAM)


def _declared(image: Image.Image, scene: Scene, news: Declared) -> None:
    """In place of the previous trick, since a small phone hides the caption and their cards."""
    room, top = _ROOM - 20, MIDDLE_TOP
    lay(image, panel((_ROOM, 216), WINE, GOLD), LEFT, top + 108)
    write(image, stencil(news.label, 34, room), LEFT, top + 25, CREAM)
    gaps = len(news.faces) - 1
    step = min(_TINY + 4, (room - _TINY) // max(gaps, 1))
    for index, face in enumerate(news.faces):
        sprite = card("index", face, scene.four_colours, _TINY)
        lay(image, sprite, LEFT + (index - gaps / 2) * step, top + 88)
    said = f"{news.names} +{news.points}"
    for line, y in zip(in_two_lines(said[0].upper() + said[1:]), (152, 190), strict=True):
        write(image, stencil(line, 40, room), LEFT, top + y, GOLD)


def _trick(image: Image.Image, scene: Scene) -> None:
    size, room = card_size(_LARGE), _LARGE - 24
    deck: Deck = "large" if scene.large_cards else "classic"
    # Each card lies a little towards the player it came from.
    for player, side in ((scene.opponent, -1), (scene.me, 1)):
        x, y = _CENTRE_X + side * 106, _CENTRE_Y + side * 10
        if player.played:
            lay(image, card(deck, player.played, scene.four_colours, _LARGE), x, y)
        elif not player.to_move:
            lay(image, panel(size, edge=CHALK), x, y)
        elif player is scene.me:
            lay(image, panel(size, SHADE, GOLD), x, y)
            for line, dy in zip(scene.prompt.partition(" ")[::2], (-33, 33), strict=True):
                write(image, stencil(line, 62, room), x, y + dy, GOLD)
        else:
            lay(image, panel(size, SHADE, CHALK), x, y)
            write(image, stencil(scene.prompt, 38, room), x, y - 52, CREAM)
            write(image, stencil(player.label, 50, room), x, y, CREAM)
            lay(image, waiting(), x, y + 62)


def _offer(image: Image.Image, scene: Scene) -> None:
    """In place of the trick, because it is not yet time to play a card."""
    lay(image, panel((392, 280), SHADE, GOLD), _CENTRE_X, _CENTRE_Y)
    lay(image, offer_star(84, GOLD), _CENTRE_X, _CENTRE_Y - 74)
    for line, dy in zip(scene.offer.rpartition(" ")[::2], (14, 82), strict=True):
        write(image, stencil(line, 66, 360), _CENTRE_X, _CENTRE_Y + dy, GOLD)


def _stock(image: Image.Image, scene: Scene, stock: Stock) -> None:
    """It lies across the upcard, clear of the rank and suit."""
    upcard = card("index", stock.upcard, scene.four_colours, _SMALL)
    lay(image, upcard, RIGHT - 54 * (stock.count > 1), _CARDS_Y)
    if stock.count > 1:
        for depth in range(stock.count // 8, -1, -1):
            lay(image, back(_SMALL, 90), RIGHT + 34, _CARDS_Y - 4 + 3 * depth)
    write(image, stencil(f"{stock.label} {stock.count}", 38, _ROOM), RIGHT, _LABELS_Y, CREAM)


def _no_stock(image: Image.Image, gone: NoStock) -> None:
    write(image, stencil(gone.progress, 48, _ROOM), RIGHT, _CARDS_Y - 24, CREAM)
    if gone.rule:
        lay(image, panel((_ROOM, 60), WINE), RIGHT, _CARDS_Y + 54)
        write(image, stencil(gone.rule, 38, _ROOM - 16), RIGHT, _CARDS_Y + 54, CREAM)


def _trump(image: Image.Image, scene: Scene) -> None:
    lay(image, panel(PLATE, SHADE), RIGHT, PLATES_Y)
    write(image, stencil(scene.trump_label, 48, 116), RIGHT - 53, PLATES_Y, CREAM)
    lay(image, seal(scene.trump, ink_of(scene.trump, scene.four_colours)), RIGHT + 69, PLATES_Y)


def _aside(scene: Scene, face: Face, degrees: int) -> Image.Image:
    """Smaller and askew, so that it is never taken for the card to answer."""
    return card("index", face, scene.four_colours, _SMALL, degrees)
