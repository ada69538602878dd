"""Two players on mirrored deals: each pack is played twice, with the seats exchanged."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

from engine.cards import SEATS, other
from engine.match import Match
from engine.moves import Move
from engine.players.levels import Level, choose
from engine.rules import Rules
from engine.shuffle import shuffled
from engine.views.seat import View, view_of

RANDOM = "random"
NAMES = (*(level.value for level in Level), RANDOM)
_Z = NormalDist().inv_cdf(0.975)

Player = Callable[[View, int], Move]
"""Takes a view and a seed."""
Pair = tuple[int, int]
"""The first player's margins with one pack, from each seat."""


class Estimate(NamedTuple):
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float


def player(name: str) -> Player:
    if name == RANDOM:
        return lambda view, seed: Random(f"{seed} {view.version}").choice(view.legal)
    level = Level(name)
    return lambda view, seed: choose(view, level, seed)


def play_pack(first: Player, second: Player, rules: Rules, seed: int, pack: int) -> Pair:
    """The seed and the pack's number fix the cards and every move."""
    chance = Random(f"arena {seed} {pack}")
    dealt = Match(rules).deal(1, shuffled(chance))
    players_seed, margins = chance.getrandbits(32), []
    for seat in SEATS:
        match = dealt
        while (turn := match.turn) is not None:
            mover = first if turn == seat else second
            match = match.apply(mover(view_of(match, turn), players_seed))
        margins.append(match.totals[seat] - match.totals[other(seat)])
    return margins[0], margins[1]


def mean_margin(pairs: Sequence[Pair]) -> Estimate:
    """Points a deal. A pack's two deals share their luck, so each pair is one observation."""
    means = [fmean(pair) for pair in pairs]
    mean, error = fmean(means), _Z * sqrt(variance(means) / len(means))
    return Estimate(mean, mean - error, mean + error)


def win_rate(pairs: Sequence[Pair]) -> Estimate:
    """The share of deals won, with a draw as half.

    Wilson's interval stays honest near 100%. It is taken over as many independent deals as would
    show the spread that the pairs show, or over the pairs themselves if they show none.
    """
    shares = [fmean((margin > 0) + (margin == 0) / 2 for margin in pair) for pair in pairs]
    rate, spread = fmean(shares), variance(shares)
    deals = len(pairs) * (rate * (1 - rate) / spread if spread else 1)
    pull = _Z**2 / deals
    centre = (rate + pull / 2) / (1 + pull)
    error = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, max(0.0, centre - error), min(1.0, centre + error))
