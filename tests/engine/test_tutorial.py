import re

import pytest

from bot.model.languages import LANGUAGES
from bot.wording.cards import face_text
from bot.wording.words import wording_for
from engine.cards import Suit
from engine.events import Melded, TrickWon
from engine.melds import Meld
from engine.moves import Declare, Draw, Play
from engine.tutorial import LEARNER, TUTOR, is_complete, lesson_for, start, tutor_move
from engine.views.seat import view_of
from tests.support.positions import DEFAULT, face, playout


def guided():
    """The lesson and position at each of the learner's taps, and the position at the end."""
    match, taps = start(), []
    while not is_complete(match):
        if match.turn == TUTOR:
            match = match.apply(tutor_move(match))
        elif match.legal == (Draw(),):
            match = match.apply(Draw())
        else:
            taps.append((lesson_for(match), match))
            match = match.apply(lesson_for(match).move)
    return taps, match


TAPS, END = guided()


def test_the_learner_leads_an_unsalted_deal_under_the_default_rules():
    match = start()
    assert (match.rules, match.target, match.turn) == (DEFAULT, 0, LEARNER)
    assert (match.deals[0].salt, match.deals[0].trump) == (None, Suit.HEARTS)


def test_the_tricks_and_melds_go_as_the_lesson_says():
    events = END.deals[0].events
    assert [(e.led, e.reply, e.seat) for e in events if isinstance(e, TrickWon)] == [
        (face("AS"), face("9S"), LEARNER),
        (face("9D"), face("QD"), TUTOR),
        (face("AD"), face("JH"), LEARNER),
    ]
    assert [(e.seat, e.meld) for e in events if isinstance(e, Melded)] == [
        (LEARNER, Meld.COMMON_MARRIAGE),
        (LEARNER, Meld.PINNACOLO),
    ]
    assert lesson_for(END) is None


def test_nothing_is_on_offer_beside_the_meld_being_taught():
    for lesson, match in TAPS:
        offered = [move for move in match.legal if not isinstance(move, Play | Draw)]
        assert offered == ([lesson.move] if isinstance(lesson.move, Declare) else [])


def test_the_learner_trumps_while_able_to_follow_suit():
    view = next(view_of(match, LEARNER) for _, match in TAPS if match.deals[0].led)
    assert view.led.suit in {held.card.suit for held in view.hand}


def test_on_another_pack_nothing_is_dictated_and_the_tutor_still_plays():
    for match in playout(1):
        assert (lesson_for(match), is_complete(match)) == (None, False)
        if match.turn == TUTOR:
            assert tutor_move(match) in match.legal


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_step_ends_on_its_card_and_keeps_to_the_vocabulary(language):
    for lesson, _ in TAPS:
        text = wording_for(language).plain(lesson.key)
        assert not re.search(r"tocca a te|your turn|\bman[oi]\b|scart|pozzo", text, re.IGNORECASE)
        if isinstance(lesson.move, Play):
            assert text.endswith(f"{face_text(lesson.move.card.face)}.")
