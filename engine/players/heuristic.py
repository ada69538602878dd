"""Rules of thumb for tricks 1-12."""

from itertools import product

from engine.players.position import NO_CARD, Laying, Position
from engine.players.terms import FACE


def layings(position: Position) -> list[Laying]:
    hand = position.hands[position.turn]
    found = []
    for pattern in position.terms.patterns:
        twins = [[c for c in hand if c & FACE == f and not c & pattern.bars] for f in pattern.faces]
        for cards in product(*twins):
            if min(cards) <= FACE and all(cards.count(c) <= hand.count(c) for c in cards):
                found.append(Laying(pattern, cards))
    return found


def best_laying(position: Position) -> Laying | None:
    return max(layings(position), key=lambda laying: laying.pattern.points, default=None)


def best_card(position: Position) -> int:
    terms, led = position.terms, position.led

    def worth(card: int) -> int:
        face = card & FACE
        wins = led != NO_CARD and terms.beats[led][face]
        return (terms.points[led] + 8 if wins else -terms.points[face]) - terms.kinds[face]

    return max(position.hands[position.turn], key=worth)
