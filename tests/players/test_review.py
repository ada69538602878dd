from dataclasses import replace
from random import Random

from engine.moves import Draw
from engine.players.review import Decision, costliest, decisions, judge
from engine.view import view_of
from tests.support.positions import (
    DEFAULT,
    finished,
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
        for move, margin in margins.items():
            verdict = judge(Decision(view_of(match, seat), move))
            losses.append(max(margins.values()) - margin)
            assert (verdict.points if verdict else 0) == losses[-1]
            assert verdict is None or verdict.exact
    assert any(losses)


def test_passing_over_the_last_chance_for_a_run_is_marked_on_what_could_be_seen():
    run = "AH TH KH QH JH"
    match = win_tricks(start(run), 12, keep=run)
    verdict = judge(Decision(view_of(match, 0), Draw()))
    assert verdict.points >= 150 - verdict.error
    shuffled = reshuffle_unseen(match, 0, Random(1))
    assert judge(Decision(view_of(shuffled, 0), Draw())) == verdict


def test_the_three_costliest_come_in_the_order_of_play():
    assert costliest([(1, 5), (4, 40), (7, 9), (9, 2), (12, 30)]) == [4, 7, 12]
