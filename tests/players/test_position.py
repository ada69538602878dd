from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

from engine.cards import SEATS
from engine.deal import Step
from engine.events import Played
from engine.moves import Declare, Draw
from engine.players.actions import action_of, laying_of
from engine.players.position import NO_CARD
from engine.players.prospects import layings
from engine.players.terms import ALL_FACES, FACE, NUMBER, card_number
from engine.players.worlds import Worlds
from engine.view import view_of
from tests.support.positions import start, win_tricks


def facts_of_deal(deal):
    played = Counter(NUMBER[event.face] for event in deal.events if isinstance(event, Played))
    hands = [sorted(card_number(h.card.face, h.served) for h in side.hand) for side in deal.sides]
    gone = [played + Counter(card & FACE for card in hand) for hand in hands]
    return {
        "hands": hands,
        "out": [[2 - gone[seat][face] for face in range(len(ALL_FACES))] for seat in SEATS],
        "stock": [NUMBER[card.face] for card in reversed(deal.stock)],
        "upcard": NUMBER[deal.upcard.face] if deal.upcard else NO_CARD,
        "scores": [side.meld_points + side.trick_points for side in deal.sides],
        "tricks": deal.tricks,
        "turn": deal.turn,
        "led": NUMBER[deal.led.face] if deal.led else NO_CARD,
        "declaring": deal.step is not Step.PLAYING,
        "melded": deal.step is Step.MELDED,
    }


def facts_of(position):
    return {
        "hands": list(map(sorted, position.hands)),
        "out": list(position.out),
        **{
            name: getattr(position, name)
            for name in (
                "stock",
                "upcard",
                "scores",
                "tricks",
                "turn",
                "led",
                "declaring",
                "melded",
            )
        },
    }


def true_position(match):
    position, facts = Worlds(view_of(match, match.turn)).any(), facts_of_deal(match.deals[0])
    position.hands, position.out = tuple(facts["hands"]), tuple(facts["out"])
    position.stock = facts["stock"]
    return position


def test_every_legal_move_changes_the_fast_position_as_it_changes_the_deal(turns):
    for match in turns:
        view = view_of(match, match.turn)
        for move in () if view.late else view.legal:
            position = true_position(match)
            action_of(view, move)(position)
            assert facts_of(position) == facts_of_deal(match.apply(move).deals[0]), move


def test_the_fast_position_finds_just_the_melds_that_the_rules_allow(turns):
    offered = 0
    for match in turns:
        view = view_of(match, match.turn)
        if view.step is Step.DECLARING:
            legal = {laying_of(view, move) for move in view.legal if isinstance(move, Declare)}
            assert set(layings(true_position(match))) == legal
            offered += len(legal)
    assert offered


def test_every_sample_fits_the_view(turns):
    chance = Random(0)
    for match in turns:
        view, true = view_of(match, match.turn), facts_of_deal(match.deals[0])
        seat, worlds = view.seat, Worlds(view)
        known = Counter(card for card in true["hands"][1 - seat] if card > FACE)
        known.update(NUMBER[face] for face in view.opponent_known)
        for sample in [worlds.any(), worlds.sample(chance), *worlds.spread(chance)]:
            facts = facts_of(sample)
            theirs = facts["hands"][1 - seat]
            for public in true.keys() - {"hands", "out", "stock"}:
                assert facts[public] == true[public]
            assert facts["hands"][seat] == true["hands"][seat]
            assert (len(theirs), len(facts["stock"])) == (view.opponent_holds, view.stock)
            assert known <= Counter(theirs)
            hidden = true["hands"][1 - seat] + true["stock"]
            assert sorted(theirs + facts["stock"]) == sorted(hidden)


def test_an_opponent_who_won_a_trick_and_declared_nothing_is_seldom_given_a_meld():
    match = win_tricks(start(), seat=1).apply(Draw())
    match = match.apply(match.legal[0])
    worlds, chance = Worlds(view_of(match, 0)), Random(0)

    def share_with_a_meld(samples):
        return fmean(bool(layings(replace(sample, turn=1))) for sample in samples)

    blind = share_with_a_meld(worlds.sample(chance) for _ in range(300))
    heeding = share_with_a_meld(sample for _ in range(20) for sample in worlds.spread(chance))
    assert heeding < blind / 2
