"""The luck of the draw, to be taken out of a margin so that fewer deals tell two players apart."""

from itertools import permutations

import numpy as np

from engine.players.forecast import open_position
from engine.players.judgement import trained
from engine.players.positions import STOCK


def luck_of_draw(match):
    """What the two cards about to be drawn give seat 0, beyond the mean of all that might come.

    No player sees the stock, so this is 0 on average whoever plays, and however wrong the critic.
    """
    deal = match.deals[-1]
    if len(deal.stock) < 2:
        return 0.0
    top = STOCK - len(deal.stock)
    pairs = np.array(list(permutations(range(top, STOCK), 2))).T
    at = open_position(match)
    drawn = at.take(np.zeros(pairs.shape[1], int))
    drawn.stock[[top + deal.turn, top + 1 - deal.turn]] = at.stock[pairs, 0]
    drawn.draw(np.ones(len(drawn), bool))
    margins = trained().margins(drawn)
    return float(margins[0] - margins.mean())
