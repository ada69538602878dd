"""What holds at every position of seeded random matches."""

from collections import Counter
from itertools import combinations, product

import pytest

from engine.cards import PACK
from engine.deal import Step
from engine.errors import IllegalMoveError
from engine.moves import Declare, Draw, Play, ShowDis, SwapDis
from engine.record import Record, read_record, write_record
from engine.views.seat import view_of
from engine.views.twins import distinct_moves
from tests.support.positions import CLASSIC, DEFAULT, cards, cards_of, finished

SHAPES = [
    *(f"K{s} Q{s}" for s in "SHDC"),
    *(f"A{s} T{s} K{s} Q{s} J{s}" for s in "SHDC"),
    *(f"{r}S {r}H {r}D {r}C" for r in "ATKQJ9"),
    "QS JD",
]
# Built from text, so as to share nothing with the way the engine finds its moves.
EVERY_MOVE = {
    Draw(),
    *(kind(card) for kind in (Play, ShowDis, SwapDis) for card in PACK),
    Declare(frozenset(cards("QS1 QS2 JD1 JD2"))),
    *(
        Declare(frozenset(cards(" ".join(pick))))
        for shape in SHAPES
        for pick in product(*((f"{face}1", f"{face}2") for face in shape.split()))
    ),
}


def applies(match, move):
    try:
        match.apply(move)
    except IllegalMoveError:
        return False
    return True


def test_all_48_cards_are_always_somewhere(positions):
    for match in positions:
        deal = match.deals[-1]
        played = [move.card for move in deal.moves if isinstance(move, Play)]
        table = [*deal.stock, deal.upcard] if deal.upcard else deal.stock
        assert Counter([*deal.sides[0].cards, *deal.sides[1].cards, *table, *played]) == Counter(
            PACK
        )


@pytest.mark.parametrize(("rules", "points"), [(DEFAULT, 282), (CLASSIC, 250)])
def test_the_tricks_of_a_deal_always_hold_the_same_points(rules, points):
    deals = [finished(seed, rules).deals[0] for seed in range(20)]
    assert {sum(side.trick_points for side in deal.sides) for deal in deals} == {points}


def test_every_listed_move_applies_and_every_other_is_refused(positions):
    for match in positions:
        deal, tried = match.deals[-1], EVERY_MOVE | set(match.legal)
        if deal.step is Step.DECLARING:
            hand = deal.mover.cards
            tried |= {Declare(frozenset(c)) for n in (1, 2, 3, 4) for c in combinations(hand, n)}
        assert Counter(move for move in tried if applies(match, move)) == Counter(match.legal)


def test_a_record_reads_back_as_the_match_that_was_written(positions):
    for match in [*positions[::13], positions[-1], positions[20].resign(1)]:
        record = Record(("Papà", "Zoë 🂡"), match)
        assert read_record(write_record(record).encode()) == record


def test_setting_twins_aside_loses_no_move_but_its_copies(positions):
    def faces(moves):
        return {(type(m), *sorted(card.face for card in cards_of(m))) for m in moves}

    for match in positions:
        if match.turn is not None:
            kept = distinct_moves(view_of(match, match.turn))
            assert set(kept) <= set(match.legal)
            assert faces(kept) == faces(match.legal)
