import pytest

from bot.screens.words import LANGUAGES, words_for
from engine.players.reasons import Purpose, purpose_of
from engine.view import view_of
from tests.support.positions import after, ending, move, start

PLAIN = "AS1 AS2 TS1 TS2 9S1 9S2 JC1 JC2 9C1 9C2 9D1 9D2"
MARRIED = PLAIN.replace("9D1 9D2", "KD1 QD1")


@pytest.mark.parametrize(
    ("hand", "led", "reply", "purpose"),
    [
        (MARRIED, "KS", "AS", Purpose.TAKE_TO_DECLARE),
        (PLAIN, "KS", "AS", Purpose.TAKE_POINTS),
        (PLAIN, "KS", "9S", Purpose.LET_GO),
        (PLAIN, "AD", "9S", Purpose.SPARE),
        (PLAIN.replace("9D1 9D2", "KD1 QD2"), "JD", "KD", Purpose.TAKE_THE_LEAD),
    ],
)
def test_a_reply_is_described_by_what_it_does(hand, led, reply, purpose):
    view = view_of(after(start(led, hand), f"play {led}"), 1)
    assert purpose_of(view, move(f"play {reply}")) is purpose


@pytest.mark.parametrize(
    ("hand", "card", "purpose"),
    [
        (MARRIED, "AS", Purpose.LEAD_TO_DECLARE),
        (PLAIN, "AS", Purpose.LEAD_HIGH),
        (PLAIN, "9C", Purpose.LEAD_LOW),
    ],
)
def test_so_is_a_lead(hand, card, purpose):
    assert purpose_of(view_of(start(hand), 0), move(f"play {card}")) is purpose


def test_a_late_card_is_forced_or_worked_out():
    match = ending("TS 9H", "AS 9C")
    assert purpose_of(view_of(match, 0), move("play TS")) is Purpose.ENDING
    assert purpose_of(view_of(after(match, "play TS"), 1), move("play AS")) is Purpose.FORCED


def test_every_purpose_has_one_line_in_each_language():
    for language in LANGUAGES:
        assert all(
            len(words_for(language).plain(f"purpose-{p}").splitlines()) == 1 for p in Purpose
        )
