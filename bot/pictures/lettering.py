"""Text, set in Barlow Semi Condensed (SIL Open Font License)."""

from functools import lru_cache
from importlib.resources import files
from threading import Lock

from PIL import Image, ImageDraw, ImageFont

_FILE = files("fontpkg_barlow_semi_condensed") / "files" / "BarlowSemiCondensed-Bold.ttf"
_CAP_HEIGHT = 0.7
_NO_CHARACTER = "\uffff"
# A FreeType face must not be used by two threads at once.
_freetype = Lock()


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout gives the same pixels whether or not the machine has libraqm.
    return ImageFont.truetype(str(_FILE), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=192)
def stencil(text: str, size: int, room: int | None = None) -> Image.Image:
    """A mask with its capitals centred in its height, set smaller if it is wider than `room`."""
    with _freetype:
        while room and size > 1 and _font(size).getlength(text) > room:
            size -= 1
        font = _font(size)
        left, _, right, _ = font.getbbox(text)
        mask = Image.new("L", (int(right - left), round(size * 1.3)))
        baseline = round((mask.height + size * _CAP_HEIGHT) / 2)
        ImageDraw.Draw(mask).text((-left, baseline), text, 255, font, "ls")
    return mask


def width_of(text: str, size: int) -> float:
    with _freetype:
        return _font(size).getlength(text)


def in_two_lines(text: str) -> tuple[str, str]:
    """Broken at the space that leaves them most alike in length."""
    breaks = ((text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == " ")
    return min(breaks, key=lambda both: max(map(len, both)))


@lru_cache(maxsize=512)
def can_draw(character: str) -> bool:
    """Whether the font has a glyph of its own for it, and not the box that stands for none."""
    glyph, box = (stencil.__wrapped__(each, 24) for each in (character, _NO_CHARACTER))
    return glyph != box and glyph.getbbox() is not None


def write(
    image: Image.Image, mask: Image.Image, x: float, y: float, colour: str, align: float = 0.5
) -> None:
    """Ink a stencil around height `y`. `align` is 0 to start at `x` and 1 to end there."""
    image.paste(colour, (round(x - mask.width * align), round(y - mask.height / 2)), mask)
