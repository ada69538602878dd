"""The five moves and their notation."""

from dataclasses import dataclass

from engine.cards import Card
from engine.errors import NotationError


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


@dataclass(frozen=True, slots=True)
class Declare:
    """Lay a meld face up."""

    cards: frozenset[Card]

    def __str__(self) -> str:
        return " ".join(["meld", *sorted(map(str, self.cards))])


@dataclass(frozen=True, slots=True)
class ShowDis:
    card: Card

    def __str__(self) -> str:
        return f"dis {self.card}"


@dataclass(frozen=True, slots=True)
class SwapDis:
    """Score the Dis and take the upcard in its place."""

    card: Card

    def __str__(self) -> str:
        return f"swap {self.card}"


@dataclass(frozen=True, slots=True)
class Draw:
    """End the declarations; both players draw."""

    def __str__(self) -> str:
        return "draw"


Move = Play | Declare | ShowDis | SwapDis | Draw


def parse_move(text: str) -> Move:
    """Read a move in any letter case and spacing."""
    match text.lower().split():
        case ["play", card]:
            return Play(Card.parse(card))
        case ["dis", card]:
            return ShowDis(Card.parse(card))
        case ["swap", card]:
            return SwapDis(Card.parse(card))
        case ["draw"]:
            return Draw()
        case ["meld", *words] if words:
            cards = frozenset(map(Card.parse, words))
            if len(cards) < len(words):
                raise NotationError("a meld names the same card twice")
            return Declare(cards)
    raise NotationError(
        f"{text[:40]!r} is not a move: write play CARD, meld CARD..., dis CARD, swap CARD or draw"
    )
