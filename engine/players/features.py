"""What each network is shown of a position. Changing any of it calls for training again."""

from typing import NamedTuple

import numpy as np

from engine.cards import Rank
from engine.melds import Meld
from engine.players import melding
from engine.players.arrays import Array
from engine.players.numbering import (
    BEATS,
    COPIES,
    DIS,
    FACES,
    FRESH,
    MELD_POINTS,
    NONE,
    PATTERNS,
    RANKS,
    SUITS,
)
from engine.players.positions import MOVER, OTHER, Positions, spot
from engine.tricks import EARLY_TRICKS

_USUAL_MELD = 60
_WORTH = (MELD_POINTS / _USUAL_MELD).astype(np.float32)[:, None]
_WORTH_BY_FACE = (np.minimum(COPIES, 1) * _WORTH).T
_KINDS = np.array([[p.meld is meld for p in PATTERNS] for meld in Meld][:-1], dtype=np.float32)
_DOUBLES = np.array([pattern.meld is Meld.DOUBLE_PINOCHLE for pattern in PATTERNS])
_STAGES = np.arange(EARLY_TRICKS + 1, dtype=np.int8)[:, None]


class Inputs(NamedTuple):
    """`suits` is by suit, feature and deal, and `overall` by feature and deal."""

    suits: Array
    overall: Array


def shown(at: Positions) -> Array:
    """The other side's hand by twin and face, as far as the mover has seen it."""
    first, second = at.hands[OTHER] * (at.hands[OTHER] > FRESH)
    known = at.known[OTHER]
    return np.stack([first | (known > 0), second | (known + (first > 0) > 1)])


def unseen(at: Positions) -> Array:
    """By face, the copies that the mover cannot place."""
    placed = at.held[MOVER] + _count(shown(at)) + at.played[MOVER] + at.played[OTHER]
    return 2 - placed - spot(at.upcard)


def stock_size(at: Positions) -> Array:
    """The face-down cards."""
    return np.maximum(2 * (EARLY_TRICKS - at.tricks + at.declaring) - 1 - at.last_card_taken, 0)


def chance_odds(at: Positions) -> Array:
    """The log-odds that an unseen card is in the other hand, if nothing else were known."""
    stock = stock_size(at)
    return np.log((unseen(at).sum(axis=0, dtype=np.float32) - stock + 0.01) / (stock + 0.01))


def for_the_player(at: Positions) -> Inputs:
    """Only what the mover may know."""
    theirs, outs = shown(at), unseen(at)
    total = np.maximum(outs.sum(axis=0, dtype=np.float32), 1)
    draws, hidden = _draws_to_come(at), total - stock_size(at)
    mine = _side(at, at.hands[MOVER], outs, draws / total)
    other = _side(at, theirs, outs, np.minimum((hidden + draws) / total, 1))
    planes = [*mine[0], *other[0], outs > 0, outs > 1, at.played[OTHER], *_table(at)]
    return _inputs(planes, [*mine[1], *other[1], *_stage(at), *_rules(at)])


def for_the_critic(at: Positions) -> Inputs:
    """Both hands and so the stock's cards, but not their order."""
    held = at.held
    stock = 2 - (held[MOVER] + held[OTHER] + at.played[MOVER] + at.played[OTHER] + spot(at.upcard))
    share = _draws_to_come(at) / np.maximum(stock_size(at), 1)
    mine, other = (_side(at, hand, stock, share) for hand in at.hands)
    planes = [*mine[0], *other[0], stock, *_table(at)]
    return _inputs(planes, [*mine[1], *other[1], *_stage(at), *_rules(at)])


def for_the_ending(at: Positions) -> Inputs:
    """Both hands as trick 13 begins."""
    held = at.held
    by_suit = held.reshape(2, SUITS, RANKS, -1)
    lengths = by_suit.sum(axis=2, dtype=np.int8, keepdims=True)
    ranks = np.arange(RANKS, dtype=np.int8)[:, None]
    longer = lengths[MOVER] - lengths[OTHER] > ranks - RANKS // 2
    planes = [*(held > 0), *(held > 1), *(lengths > ranks), longer]
    return _inputs(planes, _rules(at)[:3])


def _count(hand: Array) -> Array:
    return np.add(*np.minimum(hand, 1))


def _draws_to_come(at: Positions) -> Array:
    """How many more cards each side will draw in time to declare them."""
    last = np.float32(0.5) * (at.last_card_melds & (at.tricks < EARLY_TRICKS))
    return np.maximum(EARLY_TRICKS - 1 - at.tricks + at.declaring, 0) + last


def _side(at: Positions, hand: Array, outs: Array, share: Array) -> tuple[list[Array], list[Array]]:
    """One hand and its melds, by face and overall."""
    # The upcard comes with the Dis: at once if it is held, or else when one is drawn.
    upcard = spot(at.upcard) & (at.upcard % RANKS != 0)
    bought = upcard & (hand[:, DIS] == FRESH).any(axis=0)
    with_upcard = np.stack([hand[0] | bought, hand[1] | (bought & (hand[0] > 0))])
    outs = np.minimum(outs + (upcard & ~bought) * outs[DIS], 2)
    ready = (melding.ready(with_upcard) & at.offered).astype(np.float32)
    hoped = melding.odds(with_upcard, outs, share) * at.offered - ready
    planes = [hand[0] > 0, hand[1] > 0, _count(hand * (hand > FRESH))]
    planes += [_WORTH_BY_FACE @ ready, _WORTH_BY_FACE @ hoped]
    return planes, [_KINDS @ ready, _KINDS @ hoped, (ready * _WORTH).max(axis=0)]


def _table(at: Positions) -> list[Array]:
    return [spot(at.upcard), spot(at.led), BEATS[:FACES, at.led] & (at.hands[MOVER, 0] > 0)]


def _stage(at: Positions) -> list[Array]:
    led_points = at.points[at.led, np.arange(len(at))] / np.float32(10)
    turn = [at.led != NONE, at.led < RANKS, led_points, at.declaring]
    return [at.tricks >= _STAGES[1:], *turn, at.idle > 1, at.idle / np.float32(4), at.declared]


def _rules(at: Positions) -> list[Array]:
    doubles = at.offered[_DOUBLES].any(axis=0)
    rich_ace = at.points[Rank.ACE] > 11
    return [rich_ace, at.late_nine > 0, at.head_trump, at.last_card_melds, doubles]


def _inputs(planes: list[Array], overall: list[Array]) -> Inputs:
    by_suit = [plane.reshape(SUITS, RANKS, -1) for plane in planes]
    return Inputs(
        np.concatenate(by_suit, axis=1, dtype=np.float32), np.vstack(overall, dtype=np.float32)
    )
