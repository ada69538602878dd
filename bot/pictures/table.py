"""A scene, painted and encoded."""

from io import BytesIO

from PIL import Image

from bot.pictures.felt import HEIGHT, RAIL, felt
from bot.pictures.middle import draw_middle
from bot.pictures.scene import NoStock, Scene
from bot.pictures.sides import draw_side


def draw(scene: Scene) -> bytes:
    """A JPEG. Equal scenes give equal bytes, and any thread may call."""
    return encode(paint(scene))


def paint(scene: Scene) -> Image.Image:
    image = felt(isinstance(scene.stock, NoStock)).copy()
    draw_side(image, scene, scene.opponent, RAIL // 2)
    draw_side(image, scene, scene.me, HEIGHT - RAIL // 2)
    draw_middle(image, scene)
    return image


def encode(image: Image.Image) -> bytes:
    file = BytesIO()
    # A quality that keeps two full rows of face-up cards under 100 KB.
    image.save(file, "JPEG", quality=75, optimize=True)
    return file.getvalue()
