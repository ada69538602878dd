"""The networks under JAX: their first weights, their losses, and a step of each one's optimiser."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.random import Generator

from engine.players import features, judgement
from engine.players.arrays import Array
from engine.players.features import Inputs
from engine.players.judgement import RATING_UNIT, VALUE_UNIT, Judge, Opinion
from engine.players.network import Outputs, Weights, forward
from engine.players.numbering import ACTIONS, FACES, RANKS
from engine.players.positions import OTHER, Positions
from engine.training.selfplay import Lessons

_CHUNK = 512
"""JAX compiles for one size of input, so positions are rated so many at a time."""
_LEANING_WEIGHT = 0.5
_OUTPUT_LAYERS = ("trump", "plain", "overall")


class Shape(NamedTuple):
    shown: Callable[[Positions], Inputs]
    suit_units: int
    pool_units: int
    suit_outputs: int = 1
    overall_outputs: int = 1


SHAPES = {
    "player": Shape(features.for_the_player, 96, 160, 3 * RANKS, ACTIONS - FACES),
    "critic": Shape(features.for_the_critic, 96, 160),
    "ending": Shape(features.for_the_ending, 96, 160),
}


class Learner(NamedTuple):
    weights: Weights
    optimiser: optax.OptState


def _optimiser(rate: Any) -> optax.GradientTransformation:
    def hidden(weights: Weights) -> dict[str, Any]:
        """Muon takes the hidden matrices, and leaves the rest to Adam."""
        matrix = optax.contrib.MuonDimensionNumbers()
        return {n: None if n in _OUTPUT_LAYERS or "bias" in n else matrix for n in weights}

    return optax.contrib.muon(
        rate, weight_decay=0.1, consistent_rms=0.2, muon_weight_dimension_numbers=hidden
    )


def new_learner(name: str, sample: Positions, chance: Generator) -> Learner:
    shown, suit, pool, suit_outputs, overall_outputs = SHAPES[name]
    by_suit, overall = (array.shape[-2] for array in shown(sample))
    sizes = {
        "first_pool": (2 * suit + overall, pool),
        "second_pool": (2 * suit + pool, pool),
        "overall": (pool, overall_outputs),
    }
    for kind in ("trump", "plain"):
        sizes |= {
            f"first_{kind}_context": (overall, suit),
            f"second_{kind}_context": (pool, suit),
            kind: (suit, suit_outputs),
        }
    weights = {f"{layer}_bias": np.zeros(units) for layer, (_, units) in sizes.items()}
    for kind in ("trump", "plain"):
        sizes |= {f"first_{kind}": (by_suit, suit), f"second_{kind}": (suit, suit)}
    for layer, size in sizes.items():
        spread = (0.05 if layer in _OUTPUT_LAYERS else 1) / np.sqrt(size[0])
        weights[layer] = chance.normal(0, spread, size)
    arrays = {layer: jnp.asarray(values, jnp.float32) for layer, values in weights.items()}
    return Learner(arrays, _optimiser(0).init(arrays))


@jax.custom_vjp
def _product(values: Any, matrix: Any) -> Any:
    """In half precision, which current processors multiply twice as fast."""
    rows = values.reshape(-1, values.shape[-1]).astype(jnp.bfloat16)
    product = jnp.matmul(rows, matrix.astype(jnp.bfloat16), preferred_element_type=jnp.float32)
    return product.reshape(*values.shape[:-1], -1)


def _product_back(saved: tuple[Any, Any], slope: Any) -> tuple[Any, Any]:
    values, matrix = saved
    rows = values.reshape(-1, values.shape[-1])
    return _product(slope, matrix.T), _product(rows.T, slope.reshape(len(rows), -1))


_product.defvjp(lambda values, matrix: (_product(values, matrix), (values, matrix)), _product_back)


def _outputs(weights: Weights, inputs: Inputs) -> Outputs:
    return forward(weights, inputs, jnp, _product)


@jax.jit
def _opinion(weights: Weights, inputs: Inputs) -> Opinion:
    return judgement.opinion(_outputs(weights, inputs), jnp)


@jax.jit
def _value(weights: Weights, inputs: Inputs) -> Any:
    return judgement.value(_outputs(weights, inputs))


def _in_chunks(network: Callable[[Weights, Inputs], Any], weights: Weights, inputs: Inputs) -> Any:
    def chunk(array: Array, start: int) -> Array:
        whole = np.zeros((*array.shape[:-1], _CHUNK), np.float32)
        whole[..., : deals - start] = array[..., start : start + _CHUNK]
        return whole

    deals = inputs.overall.shape[-1]
    chunks = (Inputs(*(chunk(a, start) for a in inputs)) for start in range(0, deals, _CHUNK))
    parts = [network(weights, each) for each in chunks]
    return jax.tree.map(lambda *arrays: np.concatenate(arrays)[:deals], *parts)


def judge_of(learners: dict[str, Learner]) -> Judge:
    networks = zip(Judge._fields, (_opinion, _value, _value), strict=True)
    return Judge(*(partial(_in_chunks, net, learners[name].weights) for name, net in networks))


def _value_loss(weights: Weights, inputs: Inputs, targets: Any) -> tuple[Any, Any]:
    error = jnp.mean(jnp.square(_value(weights, inputs) - targets))
    return error / VALUE_UNIT**2, error


def _player_loss(weights: Weights, inputs: Inputs, targets: tuple[Any, ...]) -> tuple[Any, Any]:
    actions, worths, unseen, hidden, chance_odds = targets
    ratings, leanings = _opinion(weights, inputs)
    tried = actions >= 0
    misses = jnp.take_along_axis(ratings, actions, axis=1) - worths
    misses -= jnp.mean(misses, axis=1, where=tried, keepdims=True)
    error = jnp.mean(jnp.square(misses), where=tried)
    odds = leanings + chance_odds[:, None]
    doubt = jnp.sum(unseen * jax.nn.softplus(odds) - hidden * odds) / jnp.sum(unseen)
    return error / RATING_UNIT**2 + _LEANING_WEIGHT * doubt, error


@partial(jax.jit, static_argnums=0)
def _step(
    loss: Callable[..., Any], learner: Learner, rate: float, inputs: Inputs, targets: Any
) -> tuple[Learner, Any]:
    slopes, error = jax.grad(loss, has_aux=True)(learner.weights, inputs, targets)
    changes, state = _optimiser(rate).update(slopes, learner.optimiser, learner.weights)
    return Learner(optax.apply_updates(learner.weights, changes), state), error


def teach_value(
    name: str, learner: Learner, rate: float, at: Positions, targets: Array
) -> tuple[Learner, float]:
    """One step for the critic or the ending network, and its mean squared error before it."""
    learner, error = _step(_value_loss, learner, rate, SHAPES[name].shown(at), targets)
    return learner, float(error)


def teach_player(learner: Learner, rate: float, lessons: Lessons) -> tuple[Learner, float]:
    at = lessons.positions
    unseen = features.unseen(at)
    hidden = at.held[OTHER] - np.count_nonzero(features.shown(at), axis=0)
    targets = lessons.actions, lessons.worths, unseen.T, hidden.T, features.chance_odds(at)
    learner, error = _step(_player_loss, learner, rate, features.for_the_player(at), targets)
    return learner, float(error)
