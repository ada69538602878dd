from collections import Counter

import pytest

from engine.cards import PACK, SEATS
from engine.deal import Step
from engine.legality import legal_moves
from engine.melds import Meld, meld_of
from engine.moves import Declare
from engine.rules import Rules
from engine.views.aids import gone, near_melds
from engine.views.seat import view_of
from tests.support.positions import CLASSIC, DEFAULT, after, face, start, win_tricks

# Hearts are trump.
JUNK = "9S1 9S2 9C1 9C2 9D1 9D2 TS1 TS2 TC1 TC2"


def lacking(match, meld, seat=0):
    return {str(each.lacks) for each in near_melds(view_of(match, seat)) if each.meld is meld}


def test_a_card_has_gone_once_its_trick_is_over_and_a_pair_is_listed_twice():
    led = after(start("AS1", "AS2"), "play AS1")
    assert gone(view_of(led, 0)) == []
    assert gone(view_of(after(led, "play AS2"), 1)) == [face("AS")] * 2


def test_the_best_comes_first_with_the_cards_held_and_the_one_lacking():
    match = start("AH TH KH QH 9S1 9S2 9C1 9C2 9D1 9D2 TS1 KC", upcard="TH2")
    assert [
        (meld, {str(card.face) for card in cards}, str(lacks))
        for meld, cards, lacks in near_melds(view_of(match, 0))
    ] == [(Meld.RUN, {"AH", "TH", "KH", "QH"}, "JH"), (Meld.COMMON_MARRIAGE, {"KC"}, "QC")]


@pytest.mark.parametrize(("rules", "lacks"), [(DEFAULT, set()), (CLASSIC, {"JD"})])
def test_the_double_pinochle_needs_its_house_rule(rules, lacks):
    assert lacking(start(f"QS1 QS2 JD {JUNK[4:]}", rules=rules), Meld.DOUBLE_PINOCHLE) == lacks


def test_a_married_king_cannot_marry_again_but_his_twin_can():
    for extra, lacks in ("TD1", set()), ("KS2", {"QS"}):
        hand = f"KS QS {extra} {JUNK[4:]}"
        match = after(win_tricks(start(hand), keep="KS1 KS2 QS"), "meld KS QS")
        assert lacking(match, Meld.COMMON_MARRIAGE) == lacks


def test_a_card_cannot_come_once_both_copies_are_played_or_face_up_with_the_opponent():
    match = after(start(f"KC TD1 {JUNK}", "QC1 QC2 KC2", stock="AD1 AD2"), "play 9C1, play QC1")
    assert lacking(match, Meld.COMMON_MARRIAGE) == {"QC"}
    assert not lacking(after(match, "meld KC2 QC2"), Meld.COMMON_MARRIAGE)
    assert not lacking(after(match, "draw, play QC2"), Meld.COMMON_MARRIAGE)


@pytest.mark.parametrize(
    ("moves", "lacks"),
    [
        ("", {"QH"}),
        (", swap 9H1", set()),
        (", dis 9H1", {"QH"}),
        (", dis 9H1, dis 9H2", set()),
    ],
)
def test_the_upcard_can_come_only_while_a_dis_may_yet_be_swapped_for_it(moves, lacks):
    match = start(f"KH TD1 {JUNK}", "QH1 9H1 9H2", upcard="QH2")
    assert lacking(after(match, f"play 9C1, play QH1{moves}"), Meld.ROYAL_MARRIAGE) == lacks


def test_after_the_twelfth_trick_only_its_winner_can_still_swap_for_the_missing_card():
    match = win_tricks(start("KH 9H1", "KS", upcard="QH2", last="QH1"), 11, keep="KH 9H1 KS")
    assert lacking(match, Meld.ROYAL_MARRIAGE) == {"QH"}
    match = start("KH 9H1", "KS QH1", upcard="QH2", rules=Rules(last_card_melds=False))
    match = win_tricks(match, 12, keep="KH 9H1 KS")
    assert lacking(match, Meld.ROYAL_MARRIAGE) == {"QH"}
    assert near_melds(view_of(match, 1)) == []
    assert near_melds(view_of(after(match, "draw"), 0)) == []


@pytest.mark.parametrize("last_card_melds", [False, True])
def test_the_last_card_of_the_stock_is_hoped_for_only_where_it_may_be_declared(last_card_melds):
    match = start("KC", "QC1", last="QC2", rules=Rules(last_card_melds=last_card_melds))
    match = win_tricks(match, 11, keep="KC")
    assert "QC" in lacking(match, Meld.COMMON_MARRIAGE)
    assert ("QC" in lacking(after(match, "draw"), Meld.COMMON_MARRIAGE)) == last_card_melds


def declarable(deal, seat, *more):
    """The sets of cards that the rules would take, were the seat declaring with `more` in hand."""
    side = deal.sides[seat]
    for card in more:
        side = side.take(card)
    moves = legal_moves(deal._replace(sides=(side, side), step=Step.DECLARING))
    return [move.cards for move in moves if isinstance(move, Declare)]


def faces(cards):
    return sorted(card.face for card in cards)


def test_all_that_is_listed_would_be_legal_and_all_that_can_really_come_is_listed(positions):
    checked = Counter()
    for match in positions:
        deal = match.deals[-1]
        for seat in SEATS:
            near, held = near_melds(view_of(match, seat)), deal.sides[seat].cards
            if deal.before_draw and seat != deal.turn:
                continue  # The loser has yet to see the card that they drew.
            if deal.late or match.turn is None:
                assert near == []
                continue
            ready = list(map(faces, declarable(deal, seat)))
            for meld, cards, lacks in near:
                card = next(each for each in PACK if each.face == lacks and each not in held)
                assert cards | {card} in declarable(deal, seat, card)
                assert meld_of(cards | {card}, deal.trump, deal.rules) is meld
                assert faces(cards | {card}) not in ready
                checked["listed"] += 1
            listed = [(faces(cards), lacks) for _, cards, lacks in near]
            for card in deal.stock if deal.rules.last_card_melds else deal.stock[:-1]:
                for cards in declarable(deal, seat, card):
                    if faces(cards) not in ready:
                        assert (faces(cards - {card}), card.face) in listed
                        checked["to come"] += 1
    assert len(checked) == 2
