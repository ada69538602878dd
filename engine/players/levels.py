"""The levels of play."""

from collections.abc import Callable
from enum import StrEnum
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.cards import Face, Rank
from engine.moves import Move, Play, ShowDis, SwapDis
from engine.players import search
from engine.players.endgame import Solver, ending_of
from engine.players.judgement import trained
from engine.players.numbering import FACES, PASS, numbers
from engine.players.prospects import ready, without
from engine.players.rules_of_thumb import beginner_face, club_face
from engine.players.worlds import by_action, position_of
from engine.tricks import EARLY_TRICKS, beats
from engine.views.seat import View


class Level(StrEnum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"
    MASTER = "master"


class _Habits(NamedTuple):
    """How a weaker level departs from the network's ratings, in points."""

    greed: float
    """The weight of a card's appeal for this one trick."""
    vagueness: float
    """Each rating is off by about so much, so that small slips are common and blunders rare."""
    ending: Callable[[View, list[Face]], Face]


_HABITS = {
    Level.BEGINNER: _Habits(greed=180, vagueness=28, ending=beginner_face),
    Level.CLUB: _Habits(greed=6, vagueness=4, ending=club_face),
}


def choose(view: View, level: Level, seed: int = 0) -> Move:
    """One of `view.legal`. The same knowledge, level and seed give the same move."""
    if not view.legal:
        raise ValueError("this seat is not to move")
    # The Dis comes first, since the card that it buys may complete a meld.
    for kind in (SwapDis, ShowDis):
        if dis := next((move for move in view.legal if isinstance(move, kind)), None):
            return dis
    moves, habits = by_action(view), _HABITS.get(level)
    if len(moves) == 1:
        return next(iter(moves.values()))
    if view.late:
        return moves[_late_action(view, habits, moves)]
    # Melds are numbered by their points. Nothing is gained by saving one after the last trick.
    if view.declaring and (level is Level.BEGINNER or view.tricks == EARLY_TRICKS):
        return moves[max(action for action in moves if action != PASS)]

    rated = ratings(view)
    if level is Level.MASTER:
        return search.best_move(view, rated, chance_for(view, seed))
    if habits and not view.declaring:
        errors = chance_for(view, seed).gumbel(scale=habits.vagueness, size=FACES)
        for action, move in moves.items():
            rated[move] += errors[action] + habits.greed * _appeal(view, move)
    return max(rated, key=rated.__getitem__)


def ratings(view: View) -> dict[Move, float]:
    """The network's, in points, for each play or declaration of tricks 1-12."""
    by_number = trained().ratings(position_of(view))[0]
    return {move: float(by_number[action]) for action, move in by_action(view).items()}


def chance_for(view: View, seed: int) -> Generator:
    """The hand goes in too, so that one seed does not bring the same slip in every deal."""
    hand = " ".join(str(held.card.face) for held in view.hand)
    return np.random.default_rng(Random(f"{seed} {view.tricks} {hand}").getrandbits(64))


def _appeal(view: View, move: Move) -> float:
    """To one who thinks of this trick alone: lead high, win if you can, and else throw low."""
    assert isinstance(move, Play)
    # Even a beginner holds on to a meld that is complete.
    if len(ready(view, without(view, move.card))) < len(ready(view, view.hand)):
        return -1
    height = move.card.rank / Rank.ACE
    if view.led:
        return beats(move.card.face, view.led, view.trump) - height / 2
    return 0 if move.card.suit is view.trump else height


def _late_action(view: View, habits: _Habits | None, moves: dict[int, Move]) -> int:
    if habits is None:
        return Solver(view.rules).best(ending_of(view), list(moves))
    number = numbers(view.trump)
    return number[habits.ending(view, [face for face in number if number[face] in moves])]
