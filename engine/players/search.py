"""What each move is worth: by samples played out before the ending, and exactly within it."""

from dataclasses import dataclass
from random import Random

from engine.cards import Seat
from engine.moves import Move, Play
from engine.players.actions import action_of
from engine.players.endgame import Ending
from engine.players.position import Position
from engine.players.rollout import margins
from engine.players.terms import NUMBER
from engine.players.worlds import Worlds
from engine.tricks import EARLY_TRICKS
from engine.twins import distinct_moves
from engine.view import View

_FIELDS = (9, 5, 3, 2)
"""How many cards are still in the race in each round."""
_CARDS_A_ROUND = 3000
"""The work of a round, in cards played out."""
_LAST_SPREADS = 3
_TRUST = 12.0
"""How many samples the rules of thumb count for."""


@dataclass(frozen=True, slots=True)
class Appraisal:
    """For each move, the mover's final margin of the deal in each sample; one value if exact."""

    exact: bool
    values: dict[Move, tuple[float, ...]]


def appraise(view: View, seed: int, samples: int) -> Appraisal:
    """Try every distinct move of the player to move on the same samples of the unseen cards."""
    moves = distinct_moves(view)
    if view.late:
        ending = ending_of(view)
        return Appraisal(True, {move: (_exact_margin(view, ending, move),) for move in moves})
    worlds, chance = Worlds(view), Random(seed)
    positions = [worlds.sample(chance) for _ in range(samples)]
    values = {move: tuple(margins(action_of(view, move), positions)) for move in moves}
    return Appraisal(False, values)


def race(view: View, ratings: dict[Move, float], chance: Random) -> Move:
    """The best of these rated plays. Each round tries fewer of them, all on the same samples."""
    worlds, cards_left = Worlds(view), 2 * (EARLY_TRICKS - view.tricks)

    def tried(move: Move, samples: list[Position]) -> float:
        return sum(margins(action_of(view, move), samples))

    if view.stock == 1:
        # One spread holds every way that the cards can lie, and a few show how likely each is.
        every = [sample for _ in range(_LAST_SPREADS) for sample in worlds.spread(chance)]
        return max(ratings, key=lambda move: tried(move, every))
    totals = {move: _TRUST * rating for move, rating in ratings.items()}
    for size in _FIELDS:
        field = sorted(totals, key=totals.__getitem__, reverse=True)[:size]
        samples: list[Position] = []
        while len(samples) * size * cards_left < _CARDS_A_ROUND:
            samples += worlds.spread(chance)
        totals = {move: totals[move] + tried(move, samples) for move in field}
    return max(totals, key=totals.__getitem__)


def ending_of(view: View) -> Ending:
    position = Worlds(view).any()
    mine, theirs = position.hands[view.seat], position.hands[view.opponent]
    return Ending(position.terms, mine, theirs, position.led)


def _exact_margin(view: View, ending: Ending, move: Move) -> float:
    assert isinstance(move, Play)
    taken = ending.points(NUMBER[move.card.face])

    def score(seat: Seat, more: int) -> int:
        return view.meld_points[seat] + view.rules.rounded(view.trick_points[seat] + more)

    return score(view.seat, taken) - score(view.opponent, ending.at_stake - taken)
