"""What moves of tricks 1-12 are worth, tried on samples of the unseen cards."""

from collections.abc import Mapping, Sequence
from itertools import compress
from math import sqrt

import numpy as np
from numpy.random import Generator

from engine.moves import Move
from engine.players import features
from engine.players.arrays import Array
from engine.players.judgement import trained
from engine.players.positions import Positions
from engine.players.worlds import make, position_of, sampled
from engine.views.seat import View

_AT_ONCE = 512
"""More positions than this in one pass would only take more memory."""
_DOUBT = 5
"""The master tries the moves rated within so many points of the favourite, and one more for each
trick played, since the network errs more as the ending nears."""
_RIVALS, _ROUNDS, _AHEAD = 8, 6, 3
_TRUST = 0.25
"""The weight of the network's rating beside what the samples show."""
_STANDARD_ERRORS = 2
"""A move so far behind the best is not tried again."""


def best_move(view: View, ratings: Mapping[Move, float], chance: Generator) -> Move:
    """Each round shares the same effort among the moves that may still be the best."""
    ranked = sorted(ratings, key=ratings.__getitem__, reverse=True)[:_RIVALS]
    moves = [m for m in ranked if ratings[m] > ratings[ranked[0]] - _DOUBT - view.tricks]
    best, scores = moves[0], np.empty((len(moves), 0))
    for _ in range(_ROUNDS):
        if len(moves) == 1:
            break
        found = margins(view, moves, _AT_ONCE // len(moves), _AHEAD, chance)
        rated = np.array([[ratings[move]] for move in moves])
        scores = np.hstack([scores, (1 - _TRUST) * found + _TRUST * rated])
        leader = scores.mean(axis=1).argmax()
        gaps = scores[leader] - scores
        close = gaps.mean(axis=1) <= _STANDARD_ERRORS * gaps.std(axis=1) / sqrt(gaps.shape[1])
        best, moves, scores = moves[leader], list(compress(moves, close)), scores[close]
    return best


def margins(
    view: View, moves: Sequence[Move], samples: int, ahead: int, chance: Generator
) -> Array:
    """By move and sample, the mover's margin at the end of the deal.

    Every move meets the same hands and draws. Both seats play on as the expert, each on what it
    could see, for `ahead` more tricks, and the critic foretells the rest.
    """
    at = position_of(view)
    leanings = trained().player(features.for_the_player(at)).leanings[0]
    found, share = [], _AT_ONCE // len(moves)
    for start in range(0, samples, share):
        worlds = sampled(at, leanings, min(share, samples - start), chance)
        tried = [worlds.take(np.arange(len(worlds))) for _ in moves]
        for move, copies in zip(moves, tried, strict=True):
            make(view, move, copies)
        last = view.tricks + (not view.declaring) + ahead
        found.append(_played_on(Positions.joined(tried), last).reshape(len(moves), -1))
    return np.hstack(found) * (-1 if view.seat else 1)


def _played_on(at: Positions, last_trick: int) -> Array:
    """Seat 0's margins, judged once this trick's draw is made."""
    found, numbers = np.zeros(len(at)), np.arange(len(at))
    while True:
        done = at.ended | (at.tricks - at.declaring >= last_trick)
        if done.any():
            found[numbers[done]] = trained().margins(at.take(np.flatnonzero(done)))
            at, numbers = at.take(np.flatnonzero(~done)), numbers[~done]
        if not len(at):
            return found
        at.advance(trained().ratings(at).argmax(axis=1))
