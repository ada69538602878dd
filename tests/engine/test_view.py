from collections import Counter
from dataclasses import fields
from itertools import pairwise
from random import Random

import pytest

from engine.cards import SEATS
from engine.events import Drew
from engine.moves import Draw
from engine.views.seat import version_of, view_of
from tests.support.positions import (
    after,
    card,
    exchange_twins,
    face,
    reshuffle_unseen,
    start,
    win_tricks,
)


def test_a_view_is_unchanged_when_the_unseen_cards_are_shuffled(positions):
    chance = Random(0)
    for number, match in enumerate(positions):
        seat = SEATS[number % 2]
        assert view_of(reshuffle_unseen(match, seat, chance), seat) == view_of(match, seat)


def test_that_shuffle_does_change_the_opponents_hand_and_the_stock():
    match = win_tricks(start(), 3)
    before, shuffled = match.deals[0], reshuffle_unseen(match, 0, Random(0)).deals[0]
    assert shuffled.sides[1].cards != before.sides[1].cards
    assert shuffled.stock != before.stock


def test_a_view_is_unchanged_when_the_opponents_twins_are_exchanged(positions):
    for number, match in enumerate(positions[::3]):
        seat = SEATS[number % 2]
        exchanged = exchange_twins(match, seat)
        assert exchanged.deals[-1].deck != match.deals[-1].deck
        assert view_of(exchanged, seat) == view_of(match, seat)


@pytest.mark.parametrize("move", ["draw, play KH{}", "meld KH{} QH"])
def test_nobody_can_tell_the_card_taken_in_a_swap_from_its_twin(move):
    match = after(win_tricks(start("9H KH QH", upcard="KH2"), keep="9H KH QH"), "swap 9H")
    own, taken = (view_of(after(match, move.format(copy)), 1) for copy in (1, 2))
    assert own == taken
    assert own.opponent_known == ()


def test_playing_a_face_up_twin_leaves_the_concealed_one_known():
    match = after(win_tricks(start("9H KH QH", upcard="KH2"), keep="9H KH QH"), "meld KH QH")
    match = after(match, "swap 9H, draw, play KH")
    assert view_of(match, 1).opponent_known == (face("KH"),)


def test_what_a_view_says_of_the_opponents_hand_is_true(positions):
    for match in positions:
        for seat in SEATS:
            view, hand = view_of(match, seat), match.deals[-1].sides[1 - seat].hand
            concealed = Counter(held.card.face for held in hand if not held.served)
            assert Counter(view.opponent_known) <= concealed
            face_up = Counter((held.card.face, held.served) for held in hand if held.served)
            assert Counter(view.opponent_face_up) == face_up


def test_the_loser_sees_nothing_of_the_draw(positions):
    draws = [(a, b) for a, b in pairwise(positions) if b.deals[-1].moves[-1:] == (Draw(),)]
    assert len(draws) >= 12
    for before, drawn in draws:
        assert view_of(drawn, 1 - before.turn) == view_of(before, 1 - before.turn)


def test_the_lead_then_shows_the_loser_their_own_new_card_and_not_the_winners():
    match = after(start("AS KS", "9S", stock="KC QD"), "play AS, play 9S, draw, play KS")
    view = view_of(match, 1)
    assert card("QD") in [held.card for held in view.hand]
    assert [e for e in view.events if isinstance(e, Drew)] == [Drew(1, face("QD"))]


def test_the_version_grows_exactly_when_the_view_shows_something_new(positions):
    resignations = [(match, match.resign(0)) for match in positions if not match.over]
    for before, later in [*pairwise(positions), *resignations]:
        for seat in SEATS:
            old, new = view_of(before, seat), view_of(later, seat)
            assert new.version == old.version if new == old else new.version > old.version
            assert version_of(later, seat) == new.version


def test_only_the_player_to_move_is_given_moves():
    match = after(start("AS", "9S"), "play AS, play 9S")
    winner, loser = view_of(match, 0), view_of(match, 1)
    assert (winner.legal, winner.declaring) == (match.legal, True)
    assert (loser.legal, loser.declaring) == ((), False)


def test_physical_cards_appear_only_in_a_seats_own_hand_and_moves(positions):
    view = view_of(positions[30], 0)
    with_cards = {f.name for f in fields(view) if "copy=" in repr(getattr(view, f.name))}
    assert with_cards - {"legal"} == {"hand"}
