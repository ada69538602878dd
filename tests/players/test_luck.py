"""The correction that the strength benchmark makes."""

from dataclasses import replace
from itertools import permutations
from statistics import fmean

import pytest

from engine.moves import Draw
from tests.benchmarks.luck import luck_of_draw
from tests.support.positions import card, start, win_tricks


def with_on_top(match, *top):
    deal = match.deals[0]
    stock = (*top, *(each for each in deal.stock if each not in top))
    return replace(match, deals=(deal._replace(stock=stock),))


def test_luck_averages_nothing_over_every_order_of_the_stock(turns):
    match = next(m for m in turns if Draw() in m.legal and len(m.deals[0].stock) == 5)
    tops = permutations(match.deals[0].stock, 2)
    luck = [luck_of_draw(with_on_top(match, *top)) for top in tops]
    assert fmean(luck) == pytest.approx(0, abs=0.01)
    assert max(luck) > 0.1


@pytest.mark.parametrize("winner", [0, 1])
def test_the_card_that_completes_a_run_is_luck_for_whoever_draws_it(winner):
    four = "AH TH KH QH"
    match = win_tricks(start(four, upcard="KH2", stock="9C JH"), seat=winner, keep=four)
    nine, jack = card("9C"), card("JH")
    first, second = (luck_of_draw(with_on_top(match, *top)) for top in ((jack, nine), (nine, jack)))
    drawn, missed = (second, first) if winner else (first, second)
    assert drawn > 10 > 0 > missed
