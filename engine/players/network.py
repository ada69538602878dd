"""The one shape of network that rates moves, positions and endings.

It reads each suit, pools what it read, and reads each suit again beside the pool. The plain suits
share their weights. The same code runs on numpy in the bot and on JAX in the trainer.
"""

from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from engine.players.features import Inputs

Weights = Mapping[str, Any]
"""Each layer's matrix by name, and its bias under the name with `_bias`."""


class Outputs(NamedTuple):
    """`suits` is by suit, deal and output, and `overall` by deal and output."""

    suits: Any
    overall: Any


def forward(
    weights: Weights,
    inputs: Inputs,
    xp: ModuleType = np,
    product: Callable[[Any, Any], Any] = np.matmul,
) -> Outputs:
    def layer(name: str, values: Any) -> Any:
        return product(values, weights[name]) + weights[f"{name}_bias"]

    def read(name: str, trump: Any, plain: Any, context: Any) -> tuple[Any, Any]:
        trump = product(trump, weights[f"{name}_trump"]) + layer(f"{name}_trump_context", context)
        plain = product(plain, weights[f"{name}_plain"]) + layer(f"{name}_plain_context", context)
        return xp.maximum(trump, 0), xp.maximum(plain, 0)

    def pool(name: str, trump: Any, plain: Any, context: Any) -> Any:
        pooled = xp.concatenate([trump, (plain[0] + plain[1] + plain[2]) / 2, context], axis=-1)
        return xp.maximum(layer(name, pooled), 0)

    suits, overall = inputs.suits.swapaxes(1, 2), inputs.overall.T
    first = read("first", suits[0], suits[1:], overall)
    context = pool("first_pool", *first, overall)
    trump, plain = read("second", *first, context)
    context = context + pool("second_pool", trump, plain, context)
    by_suit = [layer("trump", trump + first[0])[None], layer("plain", plain + first[1])]
    return Outputs(xp.concatenate(by_suit), layer("overall", context))
