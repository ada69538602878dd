"""One player's share of a deal: their cards and their points."""

from collections.abc import Collection
from typing import NamedTuple, Self

from engine.cards import Card, Face
from engine.melds import Held, Meld, Served


class Side(NamedTuple):
    """`known` lists the undeclared faces that the opponent saw enter this hand.

    A known face is struck off as soon as either twin comes out of concealment, because the
    opponent cannot tell which of the two it was.
    """

    hand: tuple[Held, ...]
    known: tuple[Face, ...] = ()
    meld_points: int = 0
    trick_points: int = 0

    def __repr__(self) -> str:
        return object.__repr__(self)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple([held.card for held in self.hand])

    def served(self, card: Card) -> Served | None:
        """What the card has been declared in, or None if it is not held."""
        for held in self.hand:
            if held.card == card:
                return held.served
        return None

    def take(self, card: Card, *, openly: bool = False) -> Self:
        hand = tuple(sorted((*self.hand, Held(card))))
        known = (*self.known, card.face) if openly else self.known
        return self._replace(hand=hand, known=known)

    def give_up(self, card: Card) -> Self:
        hand = tuple([held for held in self.hand if held.card != card])
        return self._replace(hand=hand, known=self._known_without([card]))

    def declare(self, cards: Collection[Card], meld: Meld) -> Self:
        hand = tuple(
            Held(held.card, held.served | {meld}) if held.card in cards else held
            for held in self.hand
        )
        points = self.meld_points + meld.points
        return self._replace(hand=hand, known=self._known_without(cards), meld_points=points)

    def _known_without(self, cards: Collection[Card]) -> tuple[Face, ...]:
        known = list(self.known)
        for card in cards:
            if card.face in known and not self.served(card):
                known.remove(card.face)
        return tuple(known)
