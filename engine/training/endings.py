"""Solved endings, for the ending network to learn from.

Each trick fewer more than halves the solver's work, and a short ending teaches nearly as much as
a whole one. So most are cut down, by cards taken at random from both hands.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.players import features
from engine.players.arrays import Array
from engine.players.judgement import Judge
from engine.players.positions import Positions, spot
from engine.training.solver import solved_margins
from engine.tricks import EARLY_TRICKS

_SHARES = {8: 0.5, 9: 0.2, 10: 0.08, 11: 0.025, 12: 0.015}
"""Of a round's endings, how many are solved with so many tricks left."""


class Solved(NamedTuple):
    endings: Positions
    margins: Array

    @property
    def tricks(self) -> Array:
        return np.sum(self.endings.held[0], axis=0)


def solve_some(judge: Judge, endings: Positions, chance: Generator) -> tuple[Solved, float]:
    """Also gives the network's mean squared error on the whole ones."""
    counts = np.ceil(np.array([*_SHARES.values()]) * len(endings)).astype(int)
    tricks = np.repeat([*_SHARES], counts)
    some = endings.take(np.resize(chance.permutation(len(endings)), len(tricks)))
    for left in range(EARLY_TRICKS, min(_SHARES), -1):
        for hand in some.hands:
            first, second = hand
            keys = chance.random(hand.shape) * (hand > 0)
            card = spot(keys.max(axis=0).argmax(axis=0)) & (tricks < left)
            first[:] = np.where(card, second, first)
            second *= ~card
    guesses = judge.ending(features.for_the_ending(some))
    margins = solved_margins(some, guesses)
    return Solved(some, margins), float(np.mean((margins - guesses)[tricks == EARLY_TRICKS] ** 2))
