"""The bare table: a cloth under a lamp, with a rail along each player's edge."""

from functools import cache

from PIL import Image, ImageDraw, ImageOps

from bot.pictures.layout import HEIGHT, MIDDLE_BOTTOM, MIDDLE_TOP, SIZE, WIDTH
from bot.pictures.palette import EARLY_FELT, LATE_FELT


@cache
def felt(late: bool) -> Image.Image:
    """Shared: draw on a copy."""
    table = cloth(SIZE, LATE_FELT if late else EARLY_FELT)
    draw = ImageDraw.Draw(table, "RGBA")
    for edge, rim, seam in ((MIDDLE_TOP, 0, -3), (MIDDLE_BOTTOM, HEIGHT, 3)):
        draw.rectangle((0, min(edge, rim), WIDTH, max(edge, rim)), "#00000048")
        draw.line((0, edge, WIDTH, edge), "#00000060", 3)
        draw.line((0, edge + seam, WIDTH, edge + seam), "#f5c45170", 2)
    return table


def cloth(size: tuple[int, int], colours: tuple[str, str]) -> Image.Image:
    darkness = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR)
    return ImageOps.colorize(darkness, *colours)
