"""The three levels of play."""

from enum import StrEnum
from random import Random

from engine.moves import Move, Play
from engine.players.search import appraise, ending_of
from engine.players.terms import NUMBER
from engine.view import View


class Level(StrEnum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"


def choose(view: View, level: Level, seed: int = 0) -> Move:
    """One of `view.legal`. The same knowledge, level and seed give the same move."""
    if not view.late:
        values = appraise(view, seed, 4 if level is Level.EXPERT else 1).values
        return max(values, key=lambda move: sum(values[move]))
    if level is not Level.EXPERT:
        return Random(seed).choice(view.legal)
    plays = {NUMBER[move.card.face]: move for move in view.legal if isinstance(move, Play)}
    return plays[ending_of(view).best(sorted(plays))]
