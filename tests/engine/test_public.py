"""A watcher's view holds only what lies face up."""

from dataclasses import is_dataclass
from itertools import pairwise
from typing import get_args, get_type_hints

import pytest

from engine.cards import SEATS, Card
from engine.deal import Deal
from engine.events import Drew
from engine.melds import Held
from engine.moves import Draw
from engine.views.public import PublicDeal, PublicView, public_deal, public_view
from engine.views.seat import view_of
from tests.support.positions import after, face, playout, start, win_tricks


def types_within(kind):
    yield kind
    has_fields = is_dataclass(kind) or hasattr(kind, "_fields")
    for part in get_type_hints(kind).values() if has_fields else get_args(kind):
        yield from types_within(part)


@pytest.mark.parametrize("kind", [PublicView, PublicDeal])
def test_no_field_can_hold_a_card_a_draw_or_a_deal(kind):
    assert set(types_within(kind)).isdisjoint({Card, Held, Drew, Deal})
    assert Card in set(types_within(Held))


def test_it_shows_of_each_hand_what_the_opponent_sees_face_up(positions):
    for match in positions[::3]:
        if not match.deals[-1].before_draw:
            for seat in SEATS:
                view = view_of(match, seat)
                faces = tuple(each.face for each in view.opponent_face_up)
                assert public_view(match).holdings[view.opponent] == (view.opponent_holds, faces)


def test_a_declared_card_lies_face_up_until_it_is_played():
    match = after(win_tricks(start("KH QH"), keep="KH QH"), "meld KH QH, draw")
    assert public_view(match).holdings[0] == (11, (face("QH"), face("KH")))
    assert public_view(after(match, "play KH")).holdings[0] == (11, (face("QH"),))


def test_a_draw_shows_only_with_the_next_lead_even_if_the_match_is_cut_short():
    draws = 0
    for before, match in pairwise(playout(1)):
        if match.deals[-1].moves[-1] == Draw():
            draws += 1
            assert public_view(match) == public_view(before)
            assert public_view(match.resign(0)) == public_view(before.resign(0))
            assert public_deal(match.resign(0), 0) == public_deal(before.resign(0), 0)
        else:
            assert public_view(match).version > public_view(before).version
    assert draws == 12


def test_a_deal_in_play_has_no_replay():
    with pytest.raises(ValueError, match="not over"):
        public_deal(win_tricks(start()), 0)
