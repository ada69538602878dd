"""The bare table: a cloth under a lamp, with a stitched rail along each player's edge."""

from functools import cache
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageOps

from bot.pictures.palette import EARLY_FELT, LATE_FELT

WIDTH, HEIGHT = SIZE = 960, 540
RAIL = 128
"""The height of each player's strip."""

_NAP = 7


@cache
def felt(late: bool) -> Image.Image:
    """Shared: draw on a copy."""
    lit, dim = LATE_FELT if late else EARLY_FELT
    darkness = Image.radial_gradient("L").resize(SIZE, Image.Resampling.BILINEAR)
    cloth = ImageOps.colorize(ImageChops.add(darkness, _nap(), offset=-2 * _NAP), lit, dim)
    draw = ImageDraw.Draw(cloth, "RGBA")
    for edge, outwards in ((RAIL, -1), (HEIGHT - RAIL - 1, 1)):
        top, bottom = sorted((edge, edge + outwards * RAIL))
        draw.rectangle((0, top, WIDTH, bottom), "#00000048")
        draw.line((0, edge, WIDTH, edge), "#00000060", 3)
        seam = edge + outwards * 3
        for x in range(3, WIDTH, 20):
            draw.line((x, seam, x + 12, seam), "#f5c45188", 2)
    return cloth


def _nap() -> Image.Image:
    # Seeded, so that equal scenes give equal bytes; faint, because JPEG pays for every speck.
    size = WIDTH // 2, HEIGHT // 2
    noise = Image.frombytes("L", size, Random(0).randbytes(size[0] * size[1]))
    return noise.point([v * 4 * _NAP // 255 for v in range(256)]).resize(SIZE)
