from dataclasses import replace
from random import Random

import pytest

from engine.moves import Draw
from engine.players.endgame import Solver
from engine.players.forecast import forecast
from engine.players.levels import Level, choose
from engine.players.review import LEAST_COST, Decision, decisions, examine, judge, next_stage
from engine.views.seat import view_of
from tests.support.positions import (
    DEFAULT,
    after,
    finished,
    move,
    playout,
    reshuffle_unseen,
    start,
    win_tricks,
)


def test_only_real_choices_are_decisions_and_each_has_its_own_seats_view():
    found = decisions(finished(3), 0, 1)
    assert 12 <= len(found) < 36
    assert all(view.seat == 1 and made in view.legal for view, made in found)
    assert not any(view.tricks == 23 for view, _ in found)


def margin_with_best_play(match, seat):
    if match.over:
        return match.totals[seat] - match.totals[1 - seat]
    best = max if match.turn == seat else min
    return best(margin_with_best_play(match.apply(move), seat) for move in match.legal)


def test_late_mistakes_are_priced_exactly_and_best_moves_are_not_marked():
    exact_rules, losses = replace(DEFAULT, rounding="none"), []
    for seed in range(6):
        match = next(m for m in playout(seed, exact_rules) if m.deals[0].tricks == 20)
        seat = match.turn
        margins = {move: margin_with_best_play(match.apply(move), seat) for move in match.legal}
        for made, margin in margins.items():
            verdict = judge(Decision(view_of(match, seat), made))
            losses.append(max(margins.values()) - margin)
            assert (verdict.points if verdict else 0) == losses[-1] * (losses[-1] >= LEAST_COST)
            assert verdict is None or verdict.exact
    assert max(losses) >= LEAST_COST


def test_passing_over_the_last_chance_for_a_run_is_marked_on_what_could_be_seen():
    run = "AH TH KH QH JH"
    match = win_tricks(start(run), 12, keep=run)
    verdict = judge(Decision(view_of(match, 0), Draw()))
    assert verdict.points == pytest.approx(150, abs=10)
    shuffled = reshuffle_unseen(match, 0, Random(1))
    assert judge(Decision(view_of(shuffled, 0), Draw())) == verdict


def test_throwing_a_card_out_of_a_run_is_marked():
    match = after(start("9C", "AH TH KH QH JH 9D"), "play 9C")
    verdict = judge(Decision(view_of(match, 1), move("play JH")))
    assert verdict.points > 30
    assert not verdict.exact


@pytest.mark.parametrize(
    ("upcard", "made", "better"),
    [
        ("9H2", "meld AS AH AD AC", None),
        ("9H2", "meld KC QC", "meld AS AH AD AC"),
        ("9H2", "draw", "dis 9H"),
        ("KH2", "meld KC QC", "meld AS AH AD AC"),
        ("QH2", "meld AS AH AD AC", "swap 9H"),
    ],
)
def test_with_a_dis_waiting_the_better_move_is_the_one_that_gains(upcard, made, better):
    hand = "KC QC 9H AS AH AD AC TH KH JH"
    queens = "QH1" if upcard == "QH2" else "QH1 QH2"
    match = win_tricks(start(hand, queens, upcard=upcard), 12, keep=hand)
    verdict = judge(Decision(view_of(match, 0), move(made)))
    assert (verdict and verdict.better) == (better and move(better))


@pytest.fixture(scope="module")
def well_played():
    match = next(playout(1))
    while not match.over:
        match = match.apply(choose(view_of(match, match.turn), Level.EXPERT))
    return match


def test_the_stages_cover_every_decision_once_and_never_blame_the_coachs_own_advice(well_played):
    every = dict(enumerate(decisions(well_played, 0, 0)))
    judged, seen, forecasts = 0, [], []
    while not any(forecasts):
        stage = next_stage(well_played.deals[0], 0, {n: d for n, d in every.items() if n >= judged})
        judged, verdicts, margins = examine(stage)
        seen += stage.decisions
        forecasts.append(margins)
        assert verdicts == {}
    assert seen == list(every)
    assert [margins and len(margins) for margins in forecasts] == [None, None, 25]


def test_the_forecast_is_exact_from_trick_13_and_one_seats_gain_is_the_others_loss(well_played):
    [deal], (first, second) = well_played.deals, well_played.totals
    solver = Solver(deal.rules)
    margins = forecast(deal, 0, solver)
    assert set(margins[12:]) == {first - second}
    assert abs(margins[11] - margins[12]) < 60
    assert forecast(deal, 1, solver) == [-margin for margin in margins]


def test_a_deal_still_in_play_has_no_forecast():
    with pytest.raises(ValueError, match="not over"):
        forecast(start().deals[0], 0, Solver(DEFAULT))
