"""When each rule arises for a seat."""

from random import Random

import pytest

from bot.model.languages import LANGUAGES
from bot.model.matches import SeatState
from bot.wording.notes import notes_for
from bot.wording.words import wording_for
from engine.cards import other
from engine.views.seat import view_of
from engine.views.topics import IN_THE_LESSON, Topic, topic_for
from tests.support.positions import after, playout, reshuffle_unseen, start

MINE = "AS1 AS2 KS QS JD TC 9C AC1 AC2 AD1 AD2 TD"
THEIRS = "9S1 9S2 JS1 JS2 KC QC 9H TS1 TS2 JC1 JC2 9C2"
DEALT = start(MINE, THEIRS, stock="9D1 9D2 TD2 TC2 QD1 QD2")
WON = "play AS1, play 9S1"
LOST = "play 9C, play JC1"


def arising(match):
    """All that the seat to move could be told, the most pressing first."""
    view, told = view_of(match, match.turn), []
    while topic := topic_for(view, told):
        told.append(topic)
    return told


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (WON, [Topic.ONE_MELD]),
        (f"{WON}, meld KS QS, draw", [Topic.FACE_UP]),
        (f"{WON}, meld KS QS, draw, play AS2, play 9S2", [Topic.REUSE]),
        (LOST, [Topic.DIS]),
        (f"{LOST}, dis 9H, draw, play JS1", [Topic.DIS]),
        (f"{LOST}, draw, play KC", [Topic.TEN]),
        (f"{LOST}, draw, play TS1", [Topic.TEN]),
        (f"{LOST}, draw, play JS1", []),
        ("play 9C", [Topic.TWINS]),
    ],
)
def test_a_rule_arises_where_it_matters(moves, expected):
    assert [t for t in arising(after(DEALT, moves)) if t not in IN_THE_LESSON] == expected


def test_without_the_lesson_its_rules_come_first():
    assert arising(DEALT) == [Topic.TRICKS, Topic.TRUMP]
    assert arising(after(DEALT, "play AS1")) == [Topic.TRICKS, Topic.TRUMP, Topic.ANY_CARD]
    assert arising(after(DEALT, WON))[0] is Topic.DECLARING
    assert Topic.POINTS in arising(after(DEALT, f"{WON}, draw"))


def test_the_end_of_the_stock_and_of_the_deal_are_told_in_time():
    playing = [m for m in playout(3) if m.turn is not None and not view_of(m, m.turn).declaring]
    at = {number: [arising(m) for m in playing[number * 2 - 2 :][:2]] for number in (12, 13, 21)}
    assert [topics[0] for topics in at[12]] == [Topic.LAST_CARD] * 2
    assert at[13] == [[Topic.LATE]] * 2
    assert all(Topic.LAST_TRICK in topics and Topic.ANY_CARD not in topics for topics in at[21])


def test_only_the_seat_to_move_is_told_and_only_from_what_it_sees():
    for match in playout(5):
        if (seat := match.turn) is not None:
            assert topic_for(view_of(match, other(seat)), ()) is None
            assert arising(reshuffle_unseen(match, seat, Random(1))) == arising(match)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_rule_is_one_short_line(language):
    words, view = wording_for(language), view_of(DEALT, 0)
    for topic in set(Topic) - {Topic.LATE}:
        [note] = notes_for(words, view, SeatState("id", "Ugo", topic=topic), "Ugo").values()
        assert len(words.text(note)) <= 70, topic


@pytest.mark.parametrize(("upcard", "swaps"), [("JH2", True), ("9H2", False)])
def test_the_dis_is_said_to_swap_only_when_it_can(upcard, swaps):
    words, view = wording_for("en"), view_of(start(upcard=upcard), 0)
    note = notes_for(words, view, SeatState("id", "Ugo", topic=Topic.DIS), "Ugo")["topic"]
    assert ("swaps" in words.text(note)) == swaps
