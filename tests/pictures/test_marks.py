from dataclasses import replace

import pytest

from bot.pictures.marks import marked_hand
from engine.cards import SEATS, Card
from engine.views.seat import view_of
from tests.support.positions import after, card, ending, playout, start, win_tricks

# Hearts are trump. Seat 0 takes the first trick with the ace of clubs.
HAND = "AC 9H KH QH QS1 QS2 JD TD 9D 9C TC 9S"


def won(**options):
    return after(start(HAND, "JC JS", **options), "play AC, play JC")


def marked(match, mark, seat=0):
    hand = marked_hand(view_of(match, seat))
    return " ".join(str(card.face) for card in hand if getattr(card, mark))


def test_trump_comes_first_then_the_suits_in_the_buttons_order():
    match = start("9S AS TH KH JC QC AD 9D1 TD 9D2 KD JD", upcard="QD")
    assert marked(match, "face") == "AD TD KD JD 9D 9D AS 9S TH KH QC JC"


def test_an_offer_lights_its_cards_and_one_twin_of_two():
    assert marked(won(), "offered") == "KH QH 9H QS JD"
    assert marked(won(), "offered", seat=1) == ""


def test_after_the_meld_only_the_dis_is_lit_and_after_the_draw_nothing():
    melded = after(won(), "meld KH QH")
    assert marked(melded, "offered") == "9H"
    assert marked(melded, "declared") == "KH QH"
    assert marked(after(melded, "draw"), "offered") == ""


@pytest.mark.parametrize("queen", ["QS1", "QS2"])
def test_a_declared_twin_comes_before_the_other(queen):
    hand = marked_hand(view_of(after(won(), f"meld {queen} JD"), 0))
    assert [card.declared for card in hand if str(card.face) == "QS"] == [True, False]


def test_cards_are_illegal_only_for_the_one_who_must_play():
    match = after(ending("TS KD QD", "9S 9H AC"), "play TS")
    assert marked(match, "illegal", seat=1) == "9H AC"
    assert marked(match, "illegal") == ""
    assert marked(won(), "illegal") == ""


def test_one_twin_is_marked_as_drawn_until_its_holder_plays():
    match = after(won(stock="TD2 AS"), "draw")
    assert marked(match, "drawn") == "TD"
    match = after(match, "play 9C")
    assert (marked(match, "drawn"), marked(match, "drawn", seat=1)) == ("", "AS")


def test_a_drawn_card_is_not_taken_for_its_declared_twin():
    hand = marked_hand(view_of(after(won(stock="KH2"), "meld KH QH, draw"), 0))
    kings = [(card.declared, card.drawn) for card in hand if str(card.face) == "KH"]
    assert kings == [(True, False), (False, True)]


def test_a_swapped_card_is_marked_until_the_next_is_drawn():
    swapped = after(won(stock="AS"), "swap 9H")
    assert marked(swapped, "drawn") == "JH"
    assert marked(after(swapped, "draw"), "drawn") == "AS"


def test_the_last_card_and_the_upcard_are_marked():
    match = win_tricks(start(last="AD2"), 12)
    assert marked(match, "drawn") == "AD"
    match = after(match, "draw")
    assert marked(match.apply(match.legal[0]), "drawn", seat=1) == "JH"


def test_which_twin_is_which_never_shows():
    def exchanged(card):
        return Card(card.face, 3 - card.copy)

    def with_twins(move):
        if hasattr(move, "cards"):
            return replace(move, cards=frozenset(map(exchanged, move.cards)))
        return replace(move, card=exchanged(move.card)) if hasattr(move, "card") else move

    for view in (view_of(match, seat) for match in playout(4) for seat in SEATS):
        hand = tuple(sorted(held._replace(card=exchanged(held.card)) for held in view.hand))
        mirror = replace(view, hand=hand, legal=tuple(map(with_twins, view.legal)))
        assert marked_hand(mirror) == marked_hand(view)


def test_a_reviews_label_points_at_the_twin_that_is_meant():
    match = win_tricks(start("KC QC QC2"), keep="KC QC QC2")
    view = view_of(after(match, "meld KC QC, draw"), 0)
    for twin, declared in (("QC1", True), ("QC2", False)):
        [marked] = [held for held in marked_hand(view, instead=card(twin)) if held.drawn]
        assert (str(marked.face), marked.declared) == ("QC", declared)
