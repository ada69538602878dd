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
_PLATE = 240, 102
_PADDING = 16
_ROW_LEFT = _MARGIN + _PLATE[0] + 14
_ROW_WIDTH = WIDTH - _MARGIN - _ROW_LEFT
_WIDE, _NARROW, _GAP = 70, 56, 6


def draw_side(image: Image.Image, scene: Scene, player: Player, y: int) -> None:
    _plate(image, scene, player, y)
    if player.placeholder:
        label = stencil(player.placeholder, 34, _ROW_WIDTH)
        faint = label.point(lambda level: level * 3 // 10)
        write(image, faint, _ROW_LEFT + _ROW_WIDTH / 2, y, CREAM)
    count = len(player.face_up)
    width = _WIDE if count * (_WIDE + _GAP) - _GAP <= _ROW_WIDTH else _NARROW
    step = min(width + _GAP, (_ROW_WIDTH - width) / max(count - 1, 1))
    for index, face in enumerate(player.face_up):
        sprite = tile(face, ink_of(face.suit, scene.four_colours), width)
        lay(image, sprite, _ROW_LEFT + width / 2 + index * step, y)


def _plate(image: Image.Image, scene: Scene, player: Player, y: int) -> None:
    # Gold means "your turn" at a glance, so the opponent's turn gets only an outline.
    fill, ink = (GOLD, BLACK) if player.to_move and player is scene.me else (SHADE, CREAM)
    edge = CREAM if player.to_move and player is scene.opponent else None
    lay(image, panel(_PLATE, fill, edge), _MARGIN + _PLATE[0] / 2, y)
    left, room = _MARGIN + _PADDING, _PLATE[0] - 2 * _PADDING
    write(image, stencil(player.label, 36, room), left, y - 26, ink, align=0)
    score = stencil(str(player.score), 62)
    write(image, score, left, y + 18, ink, align=0)
    if scene.target:
        used = score.width + 6
        target = stencil(f"/{scene.target}", 34, room - used)
        write(image, target, left + used, y + 28, ink, align=0)
