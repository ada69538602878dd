"""Which melds many hands hold, or may yet make. The last axis of every array is the hand."""

import numpy as np

from engine.players.arrays import Array
from engine.players.numbering import FRESH, PATTERNS

_LONGEST = max(len(pattern.faces) for pattern in PATTERNS)
# A place is one card of a pattern. Short patterns are filled out with places that need nothing.
_FACE = np.array([(p.faces * _LONGEST)[:_LONGEST] for p in PATTERNS]).T
_NEEDS = np.array(
    [
        [p.faces[: n + 1].count(p.faces[n]) if n < len(p.faces) else 0 for p in PATTERNS]
        for n in range(_LONGEST)
    ],
    dtype=np.uint8,
)[..., None]
BARRED = np.array([pattern.barred for pattern in PATTERNS], dtype=np.uint8)


def ready(hand: Array) -> Array:
    """By pattern, whether the hand, given by twin and face, could declare it."""
    filled, fresh = _places(hand)
    return filled.all(axis=0) & fresh


def odds(hand: Array, outs: Array, share: Array) -> Array:
    """By pattern, roughly how likely the hand is to hold it in time.

    `outs` counts the copies of each face that may still come, and `share` is the chance of each.
    """
    filled, fresh = _places(hand)
    one = np.minimum(outs, 1) * share
    comes = (one + (outs > 1) * share * (1 - share))[_FACE]
    # A meld of cards that have all served needs a new twin of any one of them.
    renewed = np.where(fresh | ~filled.all(axis=0), np.float32(1), comes.max(axis=0))
    return np.maximum(filled, comes).prod(axis=0) * renewed


def _places(hand: Array) -> tuple[Array, Array]:
    """Which places the hand fills, and in which patterns it has an undeclared card."""
    cards = hand[:, _FACE]
    usable = ((cards > 0) & (cards & BARRED[:, None] == 0)).view(np.uint8)
    return usable[0] + usable[1] >= _NEEDS, (cards == FRESH).any(axis=(0, 1))
