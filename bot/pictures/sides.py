"""A player's strip: their plate, with the score, and their face-up cards."""

from PIL import Image

from bot.pictures.cards import tile
from bot.pictures.felt import WIDTH
from bot.pictures.fittings import panel
from bot.pictures.lettering import stencil, write
from bot.pictures.palette import BLACK, CREAM, GOLD, SHADE, ink_of
from bot.pictures.pen import lay
from bot.pictures.scene import Player, Scene

_MARGIN = 14
_PLATE = 240, 104
_PADDING = 14
_ROW_LEFT = _MARGIN + _PLATE[0] + 14
_ROW_WIDTH = WIDTH - _MARGIN - _ROW_LEFT
_WIDE, _NARROW, _GAP = 70, 56, 6


def draw_side(image: Image.Image, scene: Scene, player: Player, y: int) -> None:
    _plate(image, player, scene.target, y)
    count = len(player.face_up)
    width = _WIDE if count * (_WIDE + _GAP) - _GAP <= _ROW_WIDTH else _NARROW
    step = min(width + _GAP, (_ROW_WIDTH - width) / max(count - 1, 1))
    for index, face in enumerate(player.face_up):
        sprite = tile(face, ink_of(face.suit, scene.four_colours), width)
        lay(image, sprite, _ROW_LEFT + width / 2 + index * step, y)


def _plate(image: Image.Image, player: Player, target: int, y: int) -> None:
    fill, ink = (GOLD, BLACK) if player.to_move else (SHADE, CREAM)
    lay(image, panel(_PLATE, fill), _MARGIN + _PLATE[0] / 2, y)
    left, room = _MARGIN + _PADDING, _PLATE[0] - 2 * _PADDING
    write(image, stencil(player.label, 36, room), left, y - 27, ink, align=0)
    score = stencil(str(player.score), 62)
    write(image, score, left, y + 19, ink, align=0)
    if target:
        used = score.width + 6
        write(image, stencil(f"/{target}", 32, room - used), left + used, y + 29, ink, align=0)
