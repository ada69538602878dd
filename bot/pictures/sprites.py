"""SVG made into sprites by resvg. They are cached and shared by threads, so nobody draws on one."""

import re
from collections.abc import Callable, Hashable
from functools import cache, partial
from importlib.resources import files
from io import BytesIO
from math import prod
from threading import Lock
from typing import ParamSpec
from xml.etree import ElementTree

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL import Image
from resvg_py import svg_to_bytes

_MOST_BYTES = 32_000_000
_SVG = "http://www.w3.org/2000/svg"
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')

_P = ParamSpec("_P")
_kept: LRUCache[Hashable, Image.Image] = LRUCache(_MOST_BYTES, lambda one: 4 * prod(one.size))
_lock = Lock()


def kept(make: Callable[_P, Image.Image]) -> Callable[_P, Image.Image]:
    """Cache what it makes. All sprites share one allowance of memory."""
    return cached(_kept, partial(hashkey, make), _lock)(make)


def render(size: tuple[int, int], shapes: str) -> Image.Image:
    """`shapes` are measured in pixels from the centre, and may `use` anything in drawings/.

    They are markup, so a player's words never go in them.
    """
    width, height = size
    document = (
        f'<svg xmlns="{_SVG}" viewBox="{-width / 2} {-height / 2} {width} {height}">'
        f"<defs>{_used_by(shapes)}</defs>{shapes}</svg>"
    )
    png = svg_to_bytes(document, skip_system_fonts=True)
    return Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA")


sprite = kept(render)


def lay(image: Image.Image, sprite: Image.Image, x: float, y: float) -> None:
    """Put a sprite down by its centre."""
    image.paste(sprite, (round(x) - sprite.width // 2, round(y) - sprite.height // 2), sprite)


def _used_by(shapes: str) -> str:
    """Only the drawings that are needed: resvg takes longer to read them all than to draw one."""
    used: dict[str, str] = {}
    wanted = _REFERENCE.findall(shapes)
    while wanted:
        name = wanted.pop()
        if name not in used:
            used[name] = ElementTree.tostring(_drawings()[name], "unicode")
            wanted += _REFERENCE.findall(used[name])
    return "".join(used.values())


@cache
def _drawings() -> dict[str, ElementTree.Element]:
    folder = files("bot.pictures") / "drawings"
    sheets = (file.read_bytes() for file in folder.iterdir() if file.name.endswith(".svg"))
    found = (each for sheet in sheets for each in ElementTree.XML(sheet).iterfind(".//*[@id]"))
    return {each.attrib["id"]: each for each in found}
