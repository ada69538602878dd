"""The middle of the table, from left to right: the stock, the trick, the previous trick."""

from PIL import Image

from bot.pictures.cards import back, card, card_size, dimmed, tilted
from bot.pictures.felt import HEIGHT, WIDTH
from bot.pictures.fittings import emblem, panel, seal, waiting
from bot.pictures.lettering import stencil, write
from bot.pictures.palette import CHALK, CREAM, GOLD, SHADE, WINE, ink_of
from bot.pictures.pen import lay
from bot.pictures.scene import NoStock, Scene, Stock
from engine.cards import Face

_LARGE, _SMALL = 172, 112
_TILT = 7
_LEFT, _CENTRE, _RIGHT = 148, WIDTH // 2, WIDTH - 148
_CARDS_Y, _LABELS_Y = 240, 370
_LABEL_SIZE, _LABEL_ROOM = 38, 264


def draw_middle(image: Image.Image, scene: Scene) -> None:
    if isinstance(scene.stock, Stock):
        _stock(image, scene, scene.stock)
    else:
        _no_stock(image, scene, scene.stock)
    _trick(image, scene)
    _previous(image, scene)


def _stock(image: Image.Image, scene: Scene, stock: Stock) -> None:
    x, y = _LEFT - 58, _CARDS_Y + 2
    if stock.count > 1:
        for _ in range(1 + stock.count // 8):
            x, y = x - 3, y - 3
            lay(image, back(_SMALL), x, y)
        write(image, stencil(str(stock.count), 52), x, y, WINE)
    else:
        lay(image, panel(card_size(_SMALL), None, CHALK), x, y)
    lay(image, _aside(scene, stock.upcard, _TILT), _LEFT + 54, _CARDS_Y + 4)
    label = stencil(scene.trump_label, _LABEL_SIZE, _LABEL_ROOM - 66)
    write(image, label, _LEFT - 33, _LABELS_Y, CREAM)
    trump = seal(scene.trump, ink_of(scene.trump, scene.four_colours), 56)
    lay(image, trump, _LEFT + label.width / 2 + 5, _LABELS_Y)


def _no_stock(image: Image.Image, scene: Scene, gone: NoStock) -> None:
    trump = seal(scene.trump, ink_of(scene.trump, scene.four_colours), 136, ornate=True)
    lay(image, trump, _LEFT - 60, 212)
    write(image, stencil(scene.trump_label, _LABEL_SIZE, 116), _LEFT + 18, 212, CREAM, align=0)
    write(image, stencil(gone.progress, 36, _LABEL_ROOM), _LEFT, 314, CREAM)
    if gone.rule:
        lay(image, panel((264, 54), WINE), _LEFT, _LABELS_Y + 2)
        write(image, stencil(gone.rule, 36, _LABEL_ROOM - 20), _LEFT, _LABELS_Y + 2, CREAM)


def _trick(image: Image.Image, scene: Scene) -> None:
    # Each card lies a little towards the player it came from.
    for player, side in ((scene.opponent, -1), (scene.me, 1)):
        x, y = _CENTRE + side * 91, HEIGHT // 2 + side * 9
        if player.played:
            ink = ink_of(player.played.suit, scene.four_colours)
            lay(image, card(player.played, ink, _LARGE), x, y)
        elif not player.to_move:
            lay(image, panel(card_size(_LARGE), None, CHALK), x, y)
        elif player is scene.me:
            lay(image, panel(card_size(_LARGE), SHADE, GOLD), x, y)
            for line, dy in zip(scene.prompt.partition(" ")[::2], (-27, 27), strict=True):
                write(image, stencil(line, 50, _LARGE - 24), x, y + dy, GOLD)
        else:
            lay(image, panel(card_size(_LARGE), SHADE, CHALK), x, y)
            lay(image, waiting(), x, y)


def _previous(image: Image.Image, scene: Scene) -> None:
    trick = scene.previous
    if trick is None:
        lay(image, emblem(), _RIGHT, HEIGHT // 2)
        return
    theirs, mine = (trick.theirs, -1), (trick.mine, 1)
    loser, winner = (theirs, mine) if trick.won else (mine, theirs)
    for (face, side), beaten in ((loser, True), (winner, False)):
        sprite, x = _aside(scene, face, _TILT * side), _RIGHT + 4 + side * 61
        lay(image, dimmed(sprite) if beaten else sprite, x, _CARDS_Y + (8 if beaten else -6))
    label = stencil(f"{trick.label} +{trick.points}", _LABEL_SIZE, _LABEL_ROOM)
    write(image, label, _RIGHT, _LABELS_Y, GOLD if trick.won else CREAM)


def _aside(scene: Scene, face: Face, degrees: int) -> Image.Image:
    """Smaller and askew, so that it is never taken for the card to answer."""
    return tilted(face, ink_of(face.suit, scene.four_colours), _SMALL, degrees)
