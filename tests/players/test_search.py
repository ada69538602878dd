import numpy as np
import pytest

from engine.players.search import best_move
from engine.views.seat import view_of
from tests.support.positions import move, start

RUN_AND_A_NINE = "AH TH KH QH JH 9C"
BREAK, KEEP = move("play JH"), move("play 9C")


def chosen(ratings):
    view = view_of(start(RUN_AND_A_NINE), 0)
    return best_move(view, ratings, np.random.default_rng(0))


@pytest.mark.parametrize("ratings", [{BREAK: 3, KEEP: 0}, {BREAK: 0, KEEP: 3}])
def test_the_samples_settle_a_close_choice(ratings):
    assert chosen(ratings) == KEEP


def test_a_move_rated_far_behind_is_not_tried():
    assert chosen({BREAK: 50, KEEP: 0}) == BREAK
