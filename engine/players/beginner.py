"""A beginner's play: it keeps the melds it holds, grabs every trick it can, and plans nothing."""

from engine.players.position import NO_CARD, Position
from engine.players.prospects import layings
from engine.players.terms import FACE, RANKS


def beginner_card(position: Position, cards: list[int]) -> int:
    """One of these legal cards."""
    terms, led = position.terms, position.led
    waiting = set()
    if position.stock:
        waiting = {terms.dis, *(card for laying in layings(position) for card in laying.cards)}
    free = [card for card in cards if card not in waiting] or cards

    def strength(card: int) -> int:
        return terms.kinds[card & FACE]

    if led == NO_CARD:
        return max([card for card in free if strength(card) < RANKS] or free, key=strength)
    return min([card for card in free if terms.beats[led][card & FACE]] or free, key=strength)
