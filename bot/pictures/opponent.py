"""The opponent's cards: the declared ones on the felt, then the backs of those in their hand."""

from PIL import Image

from bot.pictures.cards import back, card
from bot.pictures.layout import MARGIN, MIDDLE_TOP, PLATE, WIDTH
from bot.pictures.scene import Scene
from bot.pictures.sprites import lay

_LEFT, _RIGHT = 2 * MARGIN + PLATE[0], WIDTH - MARGIN
_CARD_WIDTH = 84
_FACES_Y, _BACKS_Y = MIDDLE_TOP / 2 + 3, 26
_FACES_STEP, _BACKS_STEP, _GAP = 50, 24, 12


def draw_opponents_cards(image: Image.Image, scene: Scene) -> None:
    shown, backs = len(scene.opponent_face_up), scene.opponent_face_down
    fan = _CARD_WIDTH + _BACKS_STEP * (backs - 1) if backs else 0
    room = _RIGHT - _LEFT - fan - _GAP * bool(shown and backs)
    step = min(_FACES_STEP, (room - _CARD_WIDTH) // max(shown - 1, 1))
    spare = room - (_CARD_WIDTH + step * (shown - 1) if shown else 0)
    first = _LEFT + (spare + _CARD_WIDTH) // 2
    for index, face in enumerate(scene.opponent_face_up):
        sprite = card("index", face, scene.four_colours, _CARD_WIDTH)
        lay(image, sprite, first + index * step, _FACES_Y)
    last = _RIGHT - (spare + _CARD_WIDTH) // 2
    for index in reversed(range(backs)):
        lay(image, back(_CARD_WIDTH), last - index * _BACKS_STEP, _BACKS_Y)
