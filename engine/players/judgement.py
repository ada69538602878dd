"""What the three networks make of positions, in points.

The player rates the mover's actions on what the mover may know. The critic sees both hands and
foretells the rest of the deal. The ending network foretells tricks 13-24, played perfectly.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from engine.players import features
from engine.players.arrays import Array
from engine.players.features import Inputs
from engine.players.network import Outputs, Weights, forward
from engine.players.numbering import COPIES, FACES, RANKS
from engine.players.positions import Positions

WEIGHTS = Path(__file__).with_name("weights.npz")
RATING_UNIT, VALUE_UNIT = 20, 80
"""The points that an output of 1 stands for."""
_MEMBERS = np.minimum(COPIES, 1).astype(np.float32).T


class Opinion(NamedTuple):
    """The player network's, by deal and then by action or face."""

    ratings: Any
    """Only the differences between them mean anything."""
    leanings: Any
    """Log-odds beyond chance that an unseen copy is in the other hand, not in the stock."""


def opinion(outputs: Outputs, xp: ModuleType = np) -> Opinion:
    plays, melds, leanings = (
        outputs.suits[..., start : start + RANKS].swapaxes(0, 1).reshape(-1, FACES)
        for start in range(0, 3 * RANKS, RANKS)
    )
    declarations = outputs.overall[:, 1:] + melds @ _MEMBERS
    ratings = xp.concatenate([plays, declarations, outputs.overall[:, :1]], axis=1)
    return Opinion(RATING_UNIT * ratings, leanings)


def value(outputs: Outputs) -> Any:
    return VALUE_UNIT * (outputs.overall[:, 0] + outputs.suits[..., 0].sum(axis=0))


class Judge(NamedTuple):
    player: Callable[[Inputs], Opinion]
    critic: Callable[[Inputs], Array]
    ending: Callable[[Inputs], Array]

    def ratings(self, at: Positions) -> Array:
        """By deal and action, with minus infinity where it is not legal."""
        return np.where(at.legal().T, self.player(features.for_the_player(at)).ratings, -np.inf)

    def margins(self, at: Positions) -> Array:
        """What seat 0 may expect to lead by at the end of each deal."""
        margins = at.margin.astype(np.float32)
        for where, network, shown in (
            (at.ended, self.ending, features.for_the_ending),
            (~at.ended, self.critic, features.for_the_critic),
        ):
            if where.any():
                margins[where] += network(shown(at.take(np.flatnonzero(where))))
        return np.where(at.seat, -margins, margins)


def judge_from(saved: Weights) -> Judge:
    """`saved` names each layer after its network, as in `critic.overall`."""
    player, critic, ending = (
        {
            key.partition(".")[2]: saved[key].astype(np.float32)
            for key in saved
            if key.startswith(network)
        }
        for network in Judge._fields
    )
    return Judge(
        lambda inputs: opinion(forward(player, inputs)),
        lambda inputs: value(forward(critic, inputs)),
        lambda inputs: value(forward(ending, inputs)),
    )


@cache
def trained() -> Judge:
    with np.load(WEIGHTS) as saved:
        return judge_from(saved)
