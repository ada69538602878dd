"""The bot's own picture: the queen of spades and the jack of diamonds, who make a pinnacolo."""

from bot.pictures.cards import card
from bot.pictures.felt import cloth
from bot.pictures.palette import EARLY_FELT
from bot.pictures.sprites import lay
from bot.pictures.table import encode
from engine.cards import Face, Rank, Suit

_SIDE = 640
_CARD_WIDTH = 250


def draw_emblem() -> bytes:
    """A square JPEG, which Telegram crops to a circle."""
    image = cloth((_SIDE, _SIDE), EARLY_FELT)
    for side, rank, suit in ((-1, Rank.QUEEN, Suit.SPADES), (1, Rank.JACK, Suit.DIAMONDS)):
        sprite = card("classic", Face(rank, suit), False, _CARD_WIDTH, 10 * side)
        lay(image, sprite, _SIDE / 2 + 105 * side, _SIDE / 2)
    return encode(image)
