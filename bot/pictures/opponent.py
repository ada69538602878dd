"""The opponent's cards: the declared ones face up, then the backs of the rest."""

from PIL import Image

from bot.pictures.cards import tile, tile_back
from bot.pictures.layout import MARGIN, MIDDLE_TOP, PLATE, WIDTH
from bot.pictures.palette import ink_of
from bot.pictures.pen import lay
from bot.pictures.scene import Scene

_LEFT, _RIGHT = 2 * MARGIN + PLATE[0], WIDTH - MARGIN
_Y = MIDDLE_TOP / 2 - 2
_WIDE, _NARROW, _GAP = 70, 56, 5
_BACKS_STEP = 22


def draw_opponents_cards(image: Image.Image, scene: Scene) -> None:
    shown, backs = len(scene.opponent_face_up), scene.opponent_face_down
    spread = _BACKS_STEP * max(backs - 1, 0)
    room, places = _RIGHT - _LEFT - spread, shown + bool(backs)
    width = _WIDE if places * (_WIDE + _GAP) - _GAP <= room else _NARROW
    step = min(width + _GAP, (room - width) / max(places - 1, 1))
    x = _LEFT + width / 2 + (room - width - step * (places - 1)) / 2
    for index, face in enumerate(scene.opponent_face_up):
        lay(image, tile(face, ink_of(face.suit, scene.four_colours), width), x + index * step, _Y)
    for index in range(backs):
        lay(image, tile_back(width), x + shown * step + index * _BACKS_STEP, _Y)
