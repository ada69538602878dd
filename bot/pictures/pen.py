"""Smooth shapes. Pillow draws hard edges, so a pen draws large and then shrinks its sheet."""

from collections.abc import Iterable, Iterator
from math import cos, sin, tau

from PIL import Image, ImageDraw

from bot.pictures.lettering import stencil, write

Point = tuple[float, float]
Box = tuple[float, float, float, float]

_OVERSAMPLING = 3
_CURVE_STEPS = 12


class Pen:
    """A clear sheet of `size` pixels, drawn on in units of `unit` pixels.

    Translucent colours replace what is under them on the sheet; they do not blend with it.
    """

    def __init__(self, size: tuple[int, int], unit: float = 1) -> None:
        self._scale = unit * _OVERSAMPLING
        self._sheet = Image.new("RGBA", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
        self._draw = ImageDraw.Draw(self._sheet)

    def shape(self, points: Iterable[Point], colour: str) -> None:
        self._draw.polygon(self._scaled(points), colour)

    def line(self, points: Iterable[Point], colour: str, width: float) -> None:
        self._draw.line(self._scaled(points), colour, self._pixels(width), "curve")

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        corners = (x - radius, y - radius), (x + radius, y + radius)
        self._draw.ellipse(self._scaled(corners), colour)

    def panel(
        self, box: Box, radius: float, fill: str | None, edge: str | None = None, width: float = 0
    ) -> None:
        left, top, right, bottom = map(self._pixels, box)
        inside = left, top, right - 1, bottom - 1
        self._draw.rounded_rectangle(inside, self._pixels(radius), fill, edge, self._pixels(width))

    def text(self, text: str, x: float, y: float, size: float, colour: str) -> None:
        # Past the cache: lettering this large is used once, for a sprite that is itself kept.
        mask = stencil.__wrapped__(text, self._pixels(size))
        write(self._sheet, mask, x * self._scale, y * self._scale, colour)

    def sprite(self) -> Image.Image:
        return self._sheet.reduce(_OVERSAMPLING)

    def _pixels(self, length: float) -> int:
        return round(length * self._scale)

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def path(text: str) -> list[Point]:
    """Read an outline such as `0,0; 4,0; 6,2 6,6 0,8`: one point is a line, three are a Bézier."""
    points: list[Point] = []
    for step in text.split(";"):
        given = [(float(x), float(y)) for x, y in (pair.split(",") for pair in step.split())]
        points.extend(given if len(given) == 1 else _curve(points[-1], *given))
    return points


def mirrored(half: list[Point]) -> list[Point]:
    """A whole outline from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def placed(points: Iterable[Point], x: float, y: float, scale: float = 1) -> list[Point]:
    return [(x + px * scale, y + py * scale) for px, py in points]


def ring(x: float, y: float, radius: float, count: int) -> list[Point]:
    """Points spaced evenly round a circle, from its top."""
    angles = (tau * index / count for index in range(count))
    return [(x + radius * sin(angle), y - radius * cos(angle)) for angle in angles]


def star(x: float, y: float, inner: float, outer: float, rays: int) -> list[Point]:
    tips, hollows = ring(x, y, outer, 2 * rays), ring(x, y, inner, 2 * rays)
    return [(hollows if index % 2 else tips)[index] for index in range(2 * rays)]


def lay(image: Image.Image, sprite: Image.Image, x: float, y: float) -> None:
    """Put a sprite down by its centre."""
    image.paste(sprite, (round(x) - sprite.width // 2, round(y) - sprite.height // 2), sprite)


def _curve(*controls: Point) -> Iterator[Point]:
    for step in range(1, _CURVE_STEPS + 1):
        t = step / _CURVE_STEPS
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        pulls = [(w * x, w * y) for w, (x, y) in zip(weights, controls, strict=True)]
        yield sum(x for x, _ in pulls), sum(y for _, y in pulls)
