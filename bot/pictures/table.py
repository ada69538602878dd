"""A scene, painted and encoded."""

from functools import cache
from io import BytesIO

from PIL import Image

from bot.pictures.felt import cloth, felt
from bot.pictures.hand import draw_hand
from bot.pictures.layout import WIDTH
from bot.pictures.middle import draw_middle
from bot.pictures.opponent import draw_opponents_cards
from bot.pictures.palette import CLOSED_FELT
from bot.pictures.plates import draw_plates
from bot.pictures.posters.poster import Poster
from bot.pictures.scene import NoStock, Scene

_MOST_BYTES = 100_000
_QUALITIES = 70, 55

Picture = Scene | Poster


def draw(picture: Picture) -> bytes:
    """A JPEG. Equal pictures give equal bytes, and any thread may call."""
    return encode(paint(picture) if isinstance(picture, Scene) else picture.paint())


@cache
def draw_closed() -> bytes:
    """A low strip of bare grey cloth, for an old table that can no longer be deleted."""
    return encode(cloth((WIDTH, 160), CLOSED_FELT))


def paint(scene: Scene) -> Image.Image:
    image = felt(isinstance(scene.stock, NoStock)).copy()
    draw_plates(image, scene)
    draw_opponents_cards(image, scene)
    draw_middle(image, scene)
    draw_hand(image, scene)
    return image


def encode(image: Image.Image) -> bytes:
    """At the best quality that fits. Only a crowded table needs a second try."""
    for quality in _QUALITIES:
        file = BytesIO()
        image.save(file, "JPEG", quality=quality, optimize=True)
        if file.tell() < _MOST_BYTES:
            break
    return file.getvalue()
