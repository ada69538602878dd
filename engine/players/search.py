"""What moves of tricks 1-12 are worth, tried on samples of the unseen cards."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.random import Generator

from engine.moves import Move
from engine.players import features
from engine.players.arrays import Array
from engine.players.judgement import trained
from engine.players.positions import Positions
from engine.players.worlds import make, position_of, sampled
from engine.view import View

_AT_ONCE = 512
"""More positions than this in one pass would only take more memory."""
_DOUBT = 8.0
"""The master tries the moves that the network rates within so many points of its favourite."""
_RIVALS = 5
_SAMPLES, _AHEAD = 512, 2
_TRUST = 0.3
"""The weight of the network's rating beside what the samples show."""


def best_move(view: View, ratings: Mapping[Move, float], chance: Generator) -> Move:
    ranked = sorted(ratings, key=ratings.__getitem__, reverse=True)
    moves = [move for move in ranked[:_RIVALS] if ratings[move] > ratings[ranked[0]] - _DOUBT]
    if len(moves) == 1:
        return moves[0]
    found = margins(view, moves, _SAMPLES, _AHEAD, chance).mean(axis=1)
    rated = np.array([ratings[move] for move in moves])
    return moves[np.argmax((1 - _TRUST) * found + _TRUST * rated)]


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
