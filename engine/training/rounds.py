"""A training run, one round of deals at a time. The seed and the round's number fix each one."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from statistics import fmean

import numpy as np
from numpy.random import Generator

from engine.players.arrays import Array
from engine.players.positions import Positions
from engine.training import learning, selfplay
from engine.training.endings import Solved, solve_some
from engine.training.learning import Learner
from engine.training.selfplay import Lessons

_RATE = 0.002
_HEAT = (3.0, 1.0)
"""The temperature of self-play, in points, at the start and at the end."""
_ENDING_STEPS = 12
"""In each round, on half a batch each."""
_ENDINGS_KEPT = 300_000
_LONGER_ENDING = 1.5
"""How much more often an ending is shown, for each trick that it has."""


@dataclass(frozen=True)
class Plan:
    seed: int
    rounds: int
    deals: int
    """In each round. It is also the size of a batch."""


@dataclass(frozen=True)
class Harvest:
    """What one round of self-play gives the next to learn from."""

    lessons: Lessons
    solved: Solved
    ending_error: float


@dataclass(frozen=True)
class Run:
    """All that a checkpoint holds."""

    plan: Plan
    done: int
    learners: dict[str, Learner]
    latest: Harvest | None = None
    solved: Solved | None = None
    errors: dict[str, float] = field(default_factory=dict)
    """Each network's root mean square error, in points, on what it had not yet seen."""


def begin(plan: Plan) -> Run:
    chance = np.random.default_rng(plan.seed)
    sample = selfplay.dealt(1, chance)
    learners = {name: learning.new_learner(name, sample, chance) for name in learning.SHAPES}
    return Run(plan, 0, learners)


def rounds(run: Run) -> Iterator[Run]:
    """Each round is played while the one before is learned from, which keeps two cores busy."""
    with ThreadPoolExecutor(1) as beside:
        while run.done < run.plan.rounds:
            playing, teaching = np.random.default_rng([run.plan.seed, run.done]).spawn(2)
            harvest = beside.submit(_play, run, playing)
            run = replace(_learn(run, teaching), done=run.done + 1, latest=harvest.result())
            yield run


def _play(run: Run, chance: Generator) -> Harvest:
    judge, plan = learning.judge_of(run.learners), run.plan
    heat = float(np.interp(run.done, (0, plan.rounds), _HEAT))
    lessons, endings = selfplay.play(judge, plan.deals, heat, chance)
    return Harvest(lessons, *solve_some(judge, endings, chance))


def _learn(run: Run, chance: Generator) -> Run:
    if (latest := run.latest) is None:
        return run
    rate, batch = _RATE * (1 - run.done / run.plan.rounds), run.plan.deals
    player, critic, ending = (run.learners[name] for name in learning.SHAPES)
    player_errors, critic_errors = [], []
    positions, *columns = latest.lessons
    order = chance.permutation(len(positions))
    for rows in order[: len(order) // batch * batch].reshape(-1, batch):
        some = Lessons(positions.take(rows), *(column[rows] for column in columns))
        player, error = learning.teach_player(player, rate, some)
        player_errors.append(error)
        critic, error = learning.teach_value("critic", critic, rate, some.positions, some.returns)
        critic_errors.append(error)

    solved = _kept(run.solved, latest.solved)
    odds = _LONGER_ENDING**solved.tricks
    for rows in chance.choice(len(odds), (_ENDING_STEPS, batch // 2), p=odds / odds.sum()):
        some_solved = solved.endings.take(rows), solved.margins[rows]
        ending, _ = learning.teach_value("ending", ending, rate, *some_solved)

    errors = np.sqrt([fmean(player_errors), fmean(critic_errors), latest.ending_error]).tolist()
    return replace(
        run,
        learners=dict(zip(learning.SHAPES, (player, critic, ending), strict=True)),
        solved=solved,
        errors=dict(zip(learning.SHAPES, errors, strict=True)),
    )


def _kept(old: Solved | None, new: Solved) -> Solved:
    if old is None:
        return new
    rows = np.arange(len(old.margins))[-_ENDINGS_KEPT:]
    endings = Positions.joined([old.endings.take(rows), new.endings])
    return Solved(endings, np.concatenate([old.margins[rows], new.margins]))


def weights_of(run: Run) -> dict[str, Array]:
    """As the bot reads them, in half precision."""
    return {
        f"{network}.{layer}": np.asarray(values, np.float16)
        for network, learner in run.learners.items()
        for layer, values in learner.weights.items()
    }
