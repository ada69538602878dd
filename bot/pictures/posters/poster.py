"""What every poster has."""

from abc import ABC, abstractmethod
from functools import cache

from PIL import Image

from bot.pictures.cards import card
from bot.pictures.felt import cloth
from bot.pictures.fittings import panel
from bot.pictures.layout import WIDTH
from bot.pictures.palette import EARLY_FELT, GOLD
from bot.pictures.scene import digest_of
from bot.pictures.sprites import lay
from engine.cards import Face

HEIGHT = 600
NAME_ROOM = 230
"""For `first_name`: a poster has room for a longer one than a table has."""
_CARD_WIDTH = 190


class Poster(ABC):
    """A frozen dataclass, which holds exactly what is shown."""

    @property
    def digest(self) -> str:
        return digest_of(self)

    @abstractmethod
    def paint(self) -> Image.Image: ...


@cache
def framed_cloth(height: int = HEIGHT) -> Image.Image:
    """Shared: draw on a copy."""
    image = cloth((WIDTH, height), EARLY_FELT)
    lay(image, panel((WIDTH - 28, height - 28), edge=GOLD), WIDTH / 2, height / 2)
    return image


def lay_pair(image: Image.Image, faces: tuple[Face, Face], x: float, y: float) -> None:
    for side, face in zip((-1, 1), faces, strict=True):
        lay(image, card("classic", face, False, _CARD_WIDTH, 9 * side), x + 52 * side, y)
