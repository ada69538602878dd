"""What each move is worth: by samples played out before the ending, and exactly within it."""

from dataclasses import dataclass
from random import Random

from engine.cards import Seat
from engine.moves import Move, Play
from engine.players.actions import action_of
from engine.players.endgame import Ending
from engine.players.heuristic import best_card, best_laying
from engine.players.position import NO_CARD, Position
from engine.players.terms import NUMBER
from engine.players.worlds import Worlds
from engine.twins import distinct_moves
from engine.view import View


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
    return Appraisal(False, {move: _margins(view, move, positions) for move in moves})


def ending_of(view: View) -> Ending:
    position = Worlds(view).sample(Random(0))
    mine, theirs = position.hands[view.seat], position.hands[view.opponent]
    return Ending(position.terms, mine, theirs, position.led)


def _exact_margin(view: View, ending: Ending, move: Move) -> float:
    assert isinstance(move, Play)
    taken = ending.points(NUMBER[move.card.face])

    def score(seat: Seat, more: int) -> int:
        return view.meld_points[seat] + view.rules.rounded(view.trick_points[seat] + more)

    return score(view.seat, taken) - score(view.opponent, ending.at_stake - taken)


def _margins(view: View, move: Move, positions: list[Position]) -> tuple[float, ...]:
    make = action_of(view, move)
    margins = []
    for position in map(Position.copy, positions):
        make(position)
        margins.append(play_out(position, view.seat))
    return tuple(margins)


def play_out(position: Position, seat: int) -> float:
    while position.upcard != NO_CARD:
        if position.declaring:
            while position.terms.dis in position.hands[position.turn]:
                position.swap_dis() if position.may_swap else position.show_dis()
            if not position.melded and (laying := best_laying(position)):
                position.meld(laying)
            position.draw()
        else:
            position.play(best_card(position))
    return position.scores[seat] - position.scores[1 - seat]
