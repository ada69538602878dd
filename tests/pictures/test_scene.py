import os
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bot.pictures import draw
from bot.pictures.scene import NoStock, Stock, Taken
from engine.cards import SEATS, Suit, other
from tests.pictures.scenes import crowded, reply_awaited, scene
from tests.support.positions import after, ending, face, playout, reshuffle_unseen, start


def test_each_seat_sees_the_table_from_its_own_side():
    leader, follower = (scene(reply_awaited(), seat, "en") for seat in SEATS)
    declared = tuple(card.face for card in leader.hand if card.declared)
    assert declared == follower.opponent_face_up == (face("KS"), face("QS"))
    assert (leader.opponent_face_down, follower.opponent_face_down) == (12, 9)
    assert leader.me.played == follower.opponent.played == face("KC")
    assert leader.me.score == follower.opponent.score == 26
    assert (leader.prompt, follower.prompt) == ("Waiting for", "Your turn")
    assert leader.previous == Taken("You took", face("JD"), face("KD"), True, 6)
    undeclared = scene(after(start("KD QD KS QS KC", "JD"), "play KD, play JD"), 1, "en")
    assert undeclared.previous == Taken("They took", face("KD"), face("JD"), False, 6)
    assert leader.stock == follower.stock == Stock("Stock", face("JH"), 22)


def test_a_swap_changes_the_upcard():
    won = after(start("AS 9H", "JS"), "play AS, play JS")
    assert scene(after(won, "swap 9H"), 1).stock.upcard == face("9H")


def test_without_a_stock_the_trump_stays_and_the_new_rule_shows():
    match = ending("AS KS", "9S JS")
    assert scene(match).trump is Suit.HEARTS
    assert scene(match).stock == NoStock("Obbligo di seme", "Presa 23/24")
    match = after(match, "play AS, play 9S")
    assert scene(match).stock == NoStock("Obbligo di seme", "Ultima presa")
    assert scene(after(match, "play KS, play JS")).stock == NoStock("", "Smazzata finita")


@pytest.mark.parametrize("seat", SEATS)
def test_shuffling_unseen_cards_changes_nothing(seat):
    chance = Random(seat)
    for match in playout(5):
        assert scene(reshuffle_unseen(match, seat, chance), seat) == scene(match, seat)


def test_the_readers_hand_is_in_the_digest_but_not_in_the_repr():
    one, another = scene(start("AS AD AC")), scene(start("9S 9D 9C"))
    assert one.digest != another.digest
    assert repr(one) == repr(another)


def test_only_a_match_of_several_deals_numbers_them():
    assert (scene(start()).deal, scene(start(target=1000)).deal) == ("", "Smazzata 1")


def test_only_the_winner_learns_that_a_declaration_is_on_offer():
    offered, bare = (
        after(start(f"AS {pair} 9S1 9S2 9D1 9D2 9C1 9C2 TS TD TC", "JS"), "play AS, play JS")
        for pair in ("KC QC", "KC QD")
    )
    assert (scene(offered).offer, scene(bare).offer) == ("Puoi dichiarare", "")
    assert replace(scene(offered, 1), hand=()) == replace(scene(bare, 1), hand=())


def test_the_loser_does_not_see_the_winners_draw():
    offered = after(start("AS KC QC", "JS"), "play AS, play JS")
    drawn = after(offered, "draw")
    assert scene(drawn, 0) != scene(offered, 0)
    assert draw(scene(drawn, 1)) == draw(scene(offered, 1))


def test_no_draw_of_a_deal_shows_to_the_loser():
    draws = [
        (before, match)
        for before, match in pairwise(playout(2))
        if str(match.deals[-1].moves[-1]) == "draw"
    ]
    assert len(draws) > 6
    for before, match in draws:
        assert scene(match, other(match.turn)) == scene(before, other(match.turn))


def test_a_digest_tells_scenes_apart_as_equality_does():
    scenes = {scene(match, seat) for match in playout(1) for seat in SEATS}
    assert len({one.digest for one in scenes}) == len(scenes) > 100
    assert all(replace(one).digest == one.digest for one in scenes)


@pytest.mark.process
def test_another_process_gives_the_same_digest_and_bytes():
    program = (
        "import sys; from bot.pictures import draw; from tests.pictures.scenes import crowded;"
        "sys.stdout.buffer.write(crowded().digest.encode() + draw(crowded()))"
    )
    env = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=env)
    assert printed == crowded().digest.encode() + draw(crowded())
