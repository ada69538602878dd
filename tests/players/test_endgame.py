from itertools import product
from random import Random

import pytest

from engine.cards import PACK, spell
from engine.players.endgame import Ending, Solver
from engine.players.levels import Level, choose
from engine.players.numbering import numbers
from engine.rules import Rules
from engine.views.seat import view_of
from tests.support.positions import CLASSIC, DEFAULT, ending, playout

# The other house rules do not touch the play of tricks 13-24.
HOUSE_RULES = [
    Rules(ace=ace, late_nine=late_nine, head_trump=head_trump)
    for ace, late_nine, head_trump in product((15, 11), (0, 10), (False, True))
]


def taken_with_best_play(match, seat):
    """Plain minimax through the engine, remembering nothing but positions that it has valued."""
    known = {}

    def still_to_take(match):
        deal = match.deals[0]
        if deal.over:
            return 0
        hands = tuple(tuple(card.face for card in side.cards) for side in deal.sides)
        key = hands, deal.turn, deal.led and deal.led.face
        if key not in known:
            best = max if deal.turn == seat else min
            afters = map(match.apply, match.legal)
            known[key] = best(
                points(after) - points(match) + still_to_take(after) for after in afters
            )
        return known[key]

    def points(match):
        return match.deals[0].sides[seat].trick_points

    return points(match) + still_to_take(match)


def small_endings(rules, chance):
    """Half of them come from two suits, where twins and forced replies are common."""
    for pack in (PACK, [card for card in PACK if card.suit.value in "HS"]) * 3:
        dealt = chance.sample(pack, 8)
        match = ending(spell(dealt[:4]), spell(dealt[4:]), rules=rules)
        yield match
        yield match.apply(chance.choice(match.legal))


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=range(len(HOUSE_RULES)))
def test_the_solver_values_every_card_as_minimax_does(rules):
    solver = Solver(rules)
    for match in small_endings(rules, Random(HOUSE_RULES.index(rules))):
        deal, seat = match.deals[0], match.turn
        number, taken = numbers(deal.trump), deal.sides[seat].trick_points
        mine, theirs = (
            sum(4 ** number[card.face] for card in deal.sides[s].cards) for s in (seat, 1 - seat)
        )
        left = [*deal.sides[0].cards, *deal.sides[1].cards, *filter(None, [deal.led])]
        at_stake = 10 + sum(rules.points(card.rank, late=True) for card in left)
        position = Ending(mine, theirs, deal.led and number[deal.led.face], at_stake)
        true = {
            number[move.card.face]: taken_with_best_play(match.apply(move), seat) - taken
            for move in match.legal
        }
        assert true[Solver(rules).best(position, list(true))] == max(true.values())
        assert {face: solver.points(position, face) for face in true} == true
        for face, points in true.items():
            best = solver.best(position, [face, *true.keys() - {face}], at_least=points)
            assert true[best] == max(true.values())
            assert best == face or true[best] > points


@pytest.mark.parametrize("rules", [DEFAULT, CLASSIC, Rules(late_nine=10, head_trump=True)])
@pytest.mark.parametrize("level", [Level.EXPERT, Level.MASTER])
def test_from_its_view_alone_a_strong_level_takes_the_most_trick_points(rules, level):
    for match in playout(5, rules):
        if match.deals[0].tricks >= 19 and not match.over:
            seat = match.turn
            chosen = choose(view_of(match, seat), level)
            assert taken_with_best_play(match.apply(chosen), seat) == taken_with_best_play(
                match, seat
            )
