"""An invitation: who asks, and the game in three lines."""

from dataclasses import dataclass

from PIL import Image

from bot.pictures.layout import WIDTH
from bot.pictures.lettering import stencil, write
from bot.pictures.palette import CREAM, GOLD
from bot.pictures.posters.poster import Poster, framed_cloth, lay_pair
from engine.cards import Face, Rank, Suit

_PINNACOLO = Face(Rank.QUEEN, Suit.SPADES), Face(Rank.JACK, Suit.DIAMONDS)
_ROOM = WIDTH - 110
_STEPS_LEFT, _STEPS_ROOM = 410, 505
_STRIP_HEIGHT = 160


@dataclass(frozen=True)
class InvitationPoster(Poster):
    above: str
    title: str
    steps: tuple[str, ...]

    def paint(self) -> Image.Image:
        image = framed_cloth().copy()
        write(image, stencil(self.above, 68, _ROOM), WIDTH / 2, 80, CREAM)
        write(image, stencil(self.title, 136, _ROOM), WIDTH / 2, 186, GOLD)
        lay_pair(image, _PINNACOLO, 212, 418)
        for number, step in enumerate(self.steps):
            line = stencil(step, 52, _STEPS_ROOM)
            write(image, line, _STEPS_LEFT, 332 + 84 * number, CREAM, align=0)
        return image


@dataclass(frozen=True)
class Strip(Poster):
    """In place of an invitation that has had its answer: a message cannot lose its picture."""

    title: str

    def paint(self) -> Image.Image:
        image = framed_cloth(_STRIP_HEIGHT).copy()
        write(image, stencil(self.title, 80, _ROOM), WIDTH / 2, _STRIP_HEIGHT / 2, GOLD)
        return image
