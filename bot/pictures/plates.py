"""Each player's name and score."""

from PIL import Image

from bot.pictures.fittings import panel
from bot.pictures.layout import LEFT, MIDDLE_TOP, PLATE, PLATES_Y
from bot.pictures.lettering import stencil, write
from bot.pictures.palette import BLACK, CREAM, GOLD, SHADE
from bot.pictures.scene import Player, Scene
from bot.pictures.sprites import lay

_ROOM = PLATE[0] - 32


def draw_plates(image: Image.Image, scene: Scene) -> None:
    # Gold means "your turn" at a glance, so the opponent's turn gets only an outline.
    edge = CREAM if scene.opponent.to_move else "none"
    lay(image, panel(PLATE, SHADE, edge), LEFT, MIDDLE_TOP / 2)
    _score(image, scene.opponent, scene.target, MIDDLE_TOP / 2, CREAM)
    lay(image, panel(PLATE, GOLD if scene.me.to_move else SHADE), LEFT, PLATES_Y)
    ink = BLACK if scene.me.to_move else CREAM
    _score(image, scene.me, scene.target, PLATES_Y, ink)
    if scene.deal:
        deal = stencil(scene.deal, 28, _ROOM - 76)
        write(image, deal, LEFT + _ROOM / 2, PLATES_Y - 25, ink, align=1)


def _score(image: Image.Image, player: Player, target: int, y: float, ink: str) -> None:
    left = LEFT - _ROOM / 2
    write(image, stencil(player.label, 38, _ROOM), left, y - 28, ink, align=0)
    score = stencil(str(player.score), 62)
    write(image, score, left, y + 20, ink, align=0)
    if target:
        used = score.width + 6
        write(image, stencil(f"/{target}", 36, _ROOM - used), left + used, y + 29, ink, align=0)
