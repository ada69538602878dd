from itertools import product
from random import Random

import pytest

from engine.cards import PACK, spell
from engine.players.endgame import Ending
from engine.players.levels import Level, choose
from engine.players.position import NO_CARD
from engine.players.terms import NUMBER, terms_of
from engine.rules import Rules
from engine.view import view_of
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
    for match in small_endings(rules, Random(HOUSE_RULES.index(rules))):
        deal, seat = match.deals[0], match.turn
        mine, theirs = ([NUMBER[c.face] for c in deal.sides[s].cards] for s in (seat, 1 - seat))
        led = NUMBER[deal.led.face] if deal.led else NO_CARD
        solver = Ending(terms_of(deal.trump, rules), mine, theirs, led)
        true = {
            NUMBER[move.card.face]: taken_with_best_play(match.apply(move), seat)
            for move in match.legal
        }
        assert {face: solver.points(face) for face in true} == true
        assert true[solver.best(list(true))] == max(true.values())


@pytest.mark.parametrize("rules", [DEFAULT, CLASSIC, Rules(late_nine=10, head_trump=True)])
def test_from_its_view_alone_the_expert_takes_the_most_trick_points(rules):
    for match in playout(5, rules):
        if match.deals[0].tricks >= 19 and not match.over:
            seat = match.turn
            chosen = choose(view_of(match, seat), Level.EXPERT)
            assert taken_with_best_play(match.apply(chosen), seat) == taken_with_best_play(
                match, seat
            )
