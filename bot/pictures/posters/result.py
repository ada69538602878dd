"""A result: who won, and each player's name and score."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from bot.pictures.fittings import crown, panel
from bot.pictures.layout import WIDTH
from bot.pictures.lettering import stencil, write
from bot.pictures.palette import BLACK, CREAM, GOLD, SHADE, WINE
from bot.pictures.posters.poster import Poster, framed_cloth, lay_pair
from bot.pictures.sprites import lay
from engine.cards import Face, Rank, Suit

_MARRIAGE = Face(Rank.KING, Suit.HEARTS), Face(Rank.QUEEN, Suit.HEARTS)
_ROOM = WIDTH - 110
_PLATE = 530, 130
_PLATES_X, _PLATES_Y = 655, (300, 442)


class Score(NamedTuple):
    name: str
    points: int
    won: bool


@dataclass(frozen=True)
class ResultPoster(Poster):
    verdict: str
    detail: str
    scores: tuple[Score, Score]
    address: str
    """Where to play, for whoever is sent the picture alone."""

    def paint(self) -> Image.Image:
        image = framed_cloth().copy()
        write(image, stencil(self.verdict, 128, _ROOM), WIDTH / 2, 96, GOLD)
        write(image, stencil(self.detail, 52, _ROOM), WIDTH / 2, 192, CREAM)
        lay_pair(image, _MARRIAGE, 208, 376)
        for score, y in zip(self.scores, _PLATES_Y, strict=True):
            _plate(image, score, y)
        write(image, stencil(self.address, 38, 600), WIDTH / 2, 550, CREAM)
        return image


def _plate(image: Image.Image, score: Score, y: int) -> None:
    ink = BLACK if score.won else CREAM
    left, right = _PLATES_X - _PLATE[0] // 2 + 22, _PLATES_X + _PLATE[0] // 2 - 22
    lay(image, panel(_PLATE, GOLD if score.won else SHADE), _PLATES_X, y)
    if score.won:
        lay(image, crown(WINE), left + 28, y)
        left += 68
    points = stencil(str(score.points), 96, 160)
    write(image, points, right, y, ink, align=1)
    write(image, stencil(score.name, 68, right - left - points.width - 18), left, y, ink, align=0)
