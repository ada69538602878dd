"""The bare table: a cloth under a lamp."""

from functools import cache

from PIL import Image, ImageOps

from bot.pictures.layout import SIZE
from bot.pictures.palette import EARLY_FELT, LATE_FELT


@cache
def felt(late: bool) -> Image.Image:
    """Shared: draw on a copy."""
    return cloth(SIZE, LATE_FELT if late else EARLY_FELT)


def cloth(size: tuple[int, int], colours: tuple[str, str]) -> Image.Image:
    darkness = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR)
    return ImageOps.colorize(darkness, *colours)
