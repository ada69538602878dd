"""The trainer, at a size that takes seconds. tests/players/test_simulator.py checks its rules."""

from itertools import islice

import numpy as np
import pytest
from click.testing import CliRunner

from engine.players import features
from engine.players.endgame import Solver, ending_of
from engine.players.forecast import open_position
from engine.players.judgement import WEIGHTS, judge_from, trained
from engine.players.positions import Positions, spot
from engine.players.worlds import by_action
from engine.training import checkpoints, selfplay
from engine.training.__main__ import train
from engine.training.rounds import Plan, begin, rounds, weights_of
from engine.training.solver import solved_margins
from engine.views.seat import view_of
from tests.players.conftest import EVERY_RULES, turns_of

PLAN = Plan(seed=3, rounds=12, deals=128)


@pytest.fixture(scope="module")
def history():
    first = begin(PLAN)
    return [first, *rounds(first)]


def command(folder, *more):
    files = "--checkpoint", folder / "checkpoint.pickle", "--out", folder / "weights.npz"
    plan = "--seed", PLAN.seed, "--rounds", PLAN.rounds, "--deals", PLAN.deals
    return CliRunner().invoke(train, list(map(str, (*files, *plan, *more))))


def margins(judge, rival, deals=300):
    """Of the first over the second in tricks 1-12, on mirrored deals."""
    found = []
    for seat in (0, 1):
        at = selfplay.dealt(deals, np.random.default_rng(0))
        while len(at):
            choices = [each.ratings(at).argmax(axis=1) for each in (judge, rival)]
            at.advance(np.where(at.seat == seat, *choices))
            if at.ended.any():
                found += [*trained().margins(at.take(np.flatnonzero(at.ended))) * (1 - 2 * seat)]
                at = at.take(np.flatnonzero(~at.ended))
    return np.array(found)


def test_a_few_rounds_teach_the_player_to_beat_its_untrained_self(history):
    before, after = (judge_from(weights_of(run)) for run in (history[0], history[-1]))
    assert margins(after, before).mean() > 50
    assert margins(trained(), after).mean() > 20


def test_a_run_taken_up_from_a_checkpoint_ends_as_an_unbroken_one_does(history, tmp_path):
    checkpoints.save(history[-3], tmp_path / "checkpoint.pickle")
    result = command(tmp_path)
    assert result.exit_code == 0, result.output
    assert [path.name for path in tmp_path.iterdir()] == ["weights.npz"]
    with np.load(tmp_path / "weights.npz") as saved, np.load(WEIGHTS) as shipped:
        assert {n: saved[n].shape for n in saved} == {n: shipped[n].shape for n in shipped}
        assert all(np.array_equal(saved[n], w) for n, w in weights_of(history[-1]).items())


def test_the_seed_fixes_the_run(history):
    def overall(seed):
        [run] = islice(rounds(begin(Plan(seed, PLAN.rounds, PLAN.deals))), 1, 2)
        return weights_of(run)["player.overall"]

    assert np.array_equal(overall(PLAN.seed), weights_of(history[2])["player.overall"])
    assert not np.array_equal(overall(PLAN.seed + 1), weights_of(history[2])["player.overall"])


def test_a_checkpoint_of_another_run_is_refused_and_kept(history, tmp_path):
    checkpoints.save(history[1], tmp_path / "checkpoint.pickle")
    result = command(tmp_path, "--seed", 4)
    assert (result.exit_code, "--seed 3 --rounds 12" in result.output) == (2, True)
    assert checkpoints.load(tmp_path / "checkpoint.pickle").done == 1


def test_a_file_that_is_no_checkpoint_is_refused_and_kept(tmp_path):
    (tmp_path / "checkpoint.pickle").write_text("notes")
    result = command(tmp_path)
    assert (result.exit_code, "is not a checkpoint" in result.output) == (2, True)
    assert (tmp_path / "checkpoint.pickle").read_text() == "notes"


def test_deals_hold_the_whole_pack_and_cover_every_house_rule():
    at = selfplay.dealt(3000, np.random.default_rng(0))
    copies = at.held.sum(axis=0) + spot(at.stock[:, None]).sum(axis=0) + spot(at.upcard)
    assert set(copies.flat) == {2}
    assert set(at.held.sum(axis=1).flat) == {12}
    # Of the six rules, rounding alone does not touch the play.
    assert len(np.unique(features.for_the_player(at).overall[-5:], axis=1).T) == 2**5


def test_the_compiled_solver_agrees_with_the_bots():
    positions, expected = [], []
    for seed, rules in enumerate(rules for rules in EVERY_RULES if rules.rounding == "up"):
        leads = [m for m in turns_of(seed, rules) if m.deals[0].late and not m.deals[0].led]
        match = leads[seed % 6]
        view, solver = view_of(match, match.turn), Solver(rules)
        ending = ending_of(view)
        taken = solver.points(ending, solver.best(ending, list(by_action(view))))
        positions.append(open_position(match))
        expected.append(2 * taken - ending.at_stake)
    guesses = np.random.default_rng(0).normal(0, 200, len(expected))
    assert solved_margins(Positions.joined(positions), guesses).tolist() == expected
