"""Playing a sample out: both seats follow the expert's rules of thumb, and neither peeks."""

from collections.abc import Callable, Iterable

from engine.players.heuristic import best_card, declare_and_draw
from engine.players.outlook import outlook
from engine.players.position import NO_CARD, Position
from engine.players.weights import EXPERT


def margins(make: Callable[[Position], None], samples: Iterable[Position]) -> list[float]:
    """The mover's margin of the deal in each sample, after making this move there."""
    found = []
    for sample in samples:
        position = sample.copy()
        make(position)
        while position.upcard != NO_CARD:
            if position.declaring:
                declare_and_draw(position, EXPERT)
            else:
                position.play(best_card(position, EXPERT))
        leader = position.turn
        margin = position.scores[leader] - position.scores[1 - leader] + outlook(position)
        found.append(margin if leader == sample.turn else -margin)
    return found
