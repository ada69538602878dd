"""The player network against itself, and the lessons that each round of deals gives."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.cards import Suit
from engine.players.arrays import Array
from engine.players.judgement import Judge
from engine.players.numbering import FACES, RANKS
from engine.players.positions import STOCK, Positions, add_cards, empty_table
from engine.rules import CHOICES, PRESETS, Rules
from engine.tricks import EARLY_TRICKS

TRIED = 4
"""The actions tried at each decision, all on the same draws."""
_TRYING_TEMPERATURE = 6.0
_OTHER_DRAWS = 3
"""The further orders of the stock over which the luck of a draw is averaged."""
_TRACE = 0.7
"""The λ of the critic's λ-return."""
_CARELESS_SHARE, _CARELESS_TEMPERATURE = 0.08, 12.0
"""Some seats play badly, so that the player also learns what weaker opponents lead to."""

_ALL_RULES = [
    replace(Rules(), **dict(zip(CHOICES, values, strict=True)))  # type: ignore[arg-type]
    for values in product(*CHOICES.values())
]
# Each preset gets a third of the deals, and all the house rules share the rest.
_TABLES = Positions.joined(
    [
        empty_table(trump, rules)
        for trump in Suit
        for rules in [*_ALL_RULES, *[*PRESETS.values()] * len(_ALL_RULES)]
    ]
)


class Lessons(NamedTuple):
    """One row for each decision. Points are the mover's."""

    positions: Positions
    actions: Array
    """By decision and try, or -1 where there were too few to try."""
    worths: Array
    """What the critic made of each."""
    returns: Array
    """What the mover may expect to gain on the other side from here on."""


def dealt(deals: int, chance: Generator) -> Positions:
    at = _TABLES.take(chance.integers(len(_TABLES), size=deals))
    # Trump is always suit 0, so the upcard is chosen first.
    at.upcard = chance.integers(RANKS, size=deals, dtype=np.uint8)
    places = np.arange(2 * FACES - 1, dtype=np.uint8)[:, None]
    cards = chance.permuted((places + (places >= 2 * at.upcard)) // 2, axis=0)
    for side, hand in enumerate(np.split(cards[STOCK:], 2)):
        add_cards(at.hands[side], hand)
    at.stock = cards[:STOCK]
    return at


def play(judge: Judge, deals: int, heat: float, chance: Generator) -> tuple[Lessons, Positions]:
    """Play to the end of the stock at this temperature, in points. Also gives the endings."""
    at, numbers = dealt(deals, chance), np.arange(deals)
    careless = chance.random((2, deals)) < _CARELESS_SHARE
    temperatures = np.where(careless, _CARELESS_TEMPERATURE, heat)
    steps, endings = [], []
    while len(at):
        actions, taken = _tries(judge.ratings(at), temperatures[at.seat, numbers], chance)
        rows, tries = np.nonzero(actions >= 0)
        tried = at.take(rows)
        tried.advance(actions[rows, tries])
        worths = np.zeros(actions.shape, np.float32)
        worths[rows, tries] = judge.margins(tried)
        after = tried.take(np.flatnonzero(tries == taken[rows]))

        every = np.arange(len(at))
        reached = worths[every, taken]
        luck = _luck(judge, at, actions[every, taken], after, reached, chance)
        steps.append((at, numbers, actions, worths, reached, luck))
        endings.append(after.take(np.flatnonzero(after.ended)))
        at, numbers = after.take(np.flatnonzero(~after.ended)), numbers[~after.ended]

    lessons, later = [], np.full(deals, np.nan, np.float32)
    for at, numbers, actions, worths, reached, luck in reversed(steps):
        # The first try is the player's favourite, so careless moves do not colour the return.
        surprise = np.nan_to_num(later[numbers] - reached)
        later[numbers] = worths[:, 0] - luck + _TRACE * surprise
        sign = np.where(at.seat, np.float32(-1), np.float32(1))
        lessons.append((actions, sign[:, None] * worths, sign * later[numbers] - at.margin))
    positions = Positions.joined([step[0] for step in reversed(steps)])
    columns = (np.concatenate(column) for column in zip(*lessons, strict=True))
    return Lessons(positions, *columns), Positions.joined(endings)


def _tries(ratings: Array, temperatures: Array, chance: Generator) -> tuple[Array, Array]:
    """The actions to try, with the favourite first, and which of them is taken."""
    every = np.arange(len(ratings))
    noise = -np.log(chance.standard_exponential((2, *ratings.shape), np.float32) + 1e-20)
    taken = (ratings + temperatures[:, None] * noise[0]).argmax(axis=1)
    keys = ratings + _TRYING_TEMPERATURE * noise[1]
    keys[every, taken] = 1e6
    keys[every, ratings.argmax(axis=1)] = 2e6
    actions = np.argsort(-keys, axis=1)[:, :TRIED]
    legal = np.isfinite(np.take_along_axis(keys, actions, axis=1))
    return np.where(legal, actions, -1), (actions[:, 0] != taken).astype(int)


def _luck(
    judge: Judge, at: Positions, actions: Array, after: Positions, reached: Array, chance: Generator
) -> Array:
    """How much better for seat 0 the cards just drawn were than others from the same stock."""
    done = at.tricks - at.declaring
    drew = np.flatnonzero((after.tricks - after.declaring > done) & (after.tricks < EARLY_TRICKS))
    luck = np.zeros(len(at), np.float32)
    if len(drew):
        rows = np.tile(drew, _OTHER_DRAWS)
        again, gone, copies = at.take(rows), 2 * done[rows], np.arange(len(rows))
        left = STOCK - gone
        first = chance.integers(left)
        second = (first + chance.integers(1, left)) % left
        cards = again.stock[gone + first, copies], again.stock[gone + second, copies]
        again.stock[gone, copies], again.stock[gone + 1, copies] = cards
        again.advance(actions[rows])
        others = judge.margins(again).reshape(_OTHER_DRAWS, -1).sum(axis=0)
        luck[drew] = reached[drew] - (others + reached[drew]) / (_OTHER_DRAWS + 1)
    return luck
