import re
from pathlib import Path
from random import Random

import pytest

from engine.cards import Rank, Suit
from engine.events import DisSwapped, LastCardShown, Melded, TrickWon, UpcardTaken
from engine.melds import Meld, meld_of
from engine.moves import Declare, Draw, Play, SwapDis
from engine.rules import LAST_TRICK_POINTS
from engine.tricks import beats
from engine.tutorial import LEARNER, TUTOR, lesson_for, start, tutor_move
from engine.views.seat import view_of
from engine.views.twins import distinct_moves
from tests.support.positions import DEFAULT, face, legal, playout

LOCALES = Path(__file__).parents[2] / "bot" / "locales"
LANGUAGES = ["it", "en"]
SYMBOLS = dict(zip(Suit, "♠♥♦♣", strict=True))


def until_a_tap(match):
    """Make the moves that the bot makes by itself."""
    while not match.over and (match.turn == TUTOR or match.legal == (Draw(),)):
        mine = match.turn == TUTOR
        match = match.apply(tutor_move(view_of(match, TUTOR)) if mine else Draw())
    return match


def guided(seed):
    """The lesson and position at each of the learner's taps, and the finished match."""
    chance, match, taps = Random(seed), start(), []
    while not match.over:
        view = view_of(match, LEARNER)
        lesson = lesson_for(view)
        taps.append((lesson, match))
        match = until_a_tap(match.apply(lesson.move or chance.choice(distinct_moves(view))))
    return taps, match


TAPS, END = guided(0)
SCRIPTED = [(lesson, match) for lesson, match in TAPS if lesson.move]
AT = {lesson.key.removeprefix("lesson-"): match for lesson, match in TAPS}


def seen(name):
    return view_of(AT[name], LEARNER)


def held(name):
    return {h.card.face for h in seen(name).hand}


def faces(text):
    return set(map(face, text.split()))


def move_at(name):
    return lesson_for(seen(name)).move


def following(name, kind):
    """Events of one kind between this lesson and the next."""
    later = until_a_tap(AT[name].apply(move_at(name)))
    events = later.deals[0].events[len(AT[name].deals[0].events) :]
    return [event for event in events if isinstance(event, kind)]


def texts(language, file="tutorial.ftl"):
    source = (LOCALES / language / file).read_text("utf-8")
    source = source.replace("{ $bold }", "<b>").replace("{ $end }", "</b>")
    return dict(re.findall(r"^([\w-]+) = (.*)$", source, re.MULTILINE))


def test_the_learner_leads_an_unsalted_deal_under_the_default_rules():
    match = start()
    assert (match.rules, match.target, match.turn) == (DEFAULT, 0, LEARNER)
    assert (match.deals[0].salt, match.deals[0].trump) == (None, Suit.HEARTS)


def test_the_deal_takes_24_cards_and_five_declarations_and_repeats_no_lesson():
    assert len(TAPS) == len(AT) == 29
    assert TAPS[: len(SCRIPTED)] == SCRIPTED
    assert seen("free").tricks == 15


def test_each_scripted_move_has_a_button_and_none_is_a_pass():
    for lesson, match in SCRIPTED:
        assert lesson.move in distinct_moves(view_of(match, LEARNER)), lesson.key
        assert lesson.move != Draw()


def test_no_other_meld_is_on_offer_beside_the_one_being_taught():
    for lesson, match in SCRIPTED:
        offered = [move for move in match.legal if isinstance(move, Declare)]
        assert offered == ([lesson.move] if isinstance(lesson.move, Declare) else [])


def test_the_learner_wins_even_if_the_tutor_takes_every_free_trick():
    deal = AT["free"].deals[0]
    left = sum(DEFAULT.points(c.rank, late=True) for side in deal.sides for c in side.cards)
    tutor = deal.sides[TUTOR]
    at_best = tutor.meld_points + DEFAULT.rounded(tutor.trick_points + left + LAST_TRICK_POINTS)
    assert deal.late
    assert deal.score(LEARNER) > at_best


@pytest.mark.parametrize("seed", range(1, 21))
def test_free_play_has_the_same_tips_and_the_same_winner(seed):
    taps, end = guided(seed)
    assert [lesson for lesson, _ in taps] == [lesson for lesson, _ in TAPS]
    assert end.winner == LEARNER


@pytest.mark.parametrize("seed", range(3))
def test_off_the_script_nobody_is_given_an_illegal_move(seed):
    for match in playout(seed):
        if match.turn is not None:
            view = view_of(match, match.turn)
            lesson = lesson_for(view)
            assert tutor_move(view) in match.legal
            assert lesson is None or lesson.move in (None, *match.legal)


def test_there_is_no_lesson_off_turn_at_a_bare_draw_or_after_the_end():
    led = start().apply(move_at("trick"))
    won = led.apply(tutor_move(view_of(led, TUTOR)))
    views = [view_of(led, TUTOR), *(view_of(match, LEARNER) for match in (led, won, END))]
    assert list(map(lesson_for, views)) == [None] * 4


@pytest.mark.parametrize(
    ("name", "led", "reply", "winner"),
    [
        ("trick", "AC", "JC", LEARNER),
        ("lead", "9S", "JS", TUTOR),
        ("ten", "KC", "TC", LEARNER),
        ("trump", "9D", "QD", TUTOR),
        ("any-card", "TD", "9C", TUTOR),
        ("points", "AD", "JH", LEARNER),
        ("still-playable", "KS", "TS", TUTOR),
        ("tutor-declares", "JC", "QC", LEARNER),
        ("win-to-declare", "AS", "9S", LEARNER),
        ("pinnacolo-ahead", "AC", "9C", LEARNER),
        ("dis-ahead", "AS", "JS", LEARNER),
        ("last-card", "AD", "9D", LEARNER),
        ("new-rules", "QS", "TS", TUTOR),
        ("follow-suit", "TD", "JD", TUTOR),
        ("must-trump", "KS", "JH", LEARNER),
    ],
)
def test_each_trick_goes_as_its_lesson_says(name, led, reply, winner):
    [trick] = following(name, TrickWon)
    assert (trick.led, trick.reply, trick.seat) == (face(led), face(reply), winner)


@pytest.mark.parametrize(
    ("name", "meld", "points", "reused"),
    [
        ("marriage", Meld.COMMON_MARRIAGE, 20, ""),
        ("royal-marriage", Meld.ROYAL_MARRIAGE, 40, ""),
        ("run", Meld.RUN, 150, "KH QH"),
        ("pinnacolo", Meld.PINNACOLO, 40, "QS"),
    ],
)
def test_each_meld_is_as_its_lesson_says(name, meld, points, reused):
    [melded] = following(name, Melded)
    served = dict(seen(name).hand)
    assert (melded.meld, melded.meld.points) == (meld, points)
    assert {card.face for card in move_at(name).cards if served[card]} == faces(reused)


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("any-card", "KD"),
        ("tutor-declares", "KH QH"),
        ("win-to-declare", "AH TH KH QH JH"),
        ("pinnacolo-ahead", "QS JD"),
        ("dis-ahead", "9H"),
    ],
)
def test_the_learner_holds_the_cards_that_a_lesson_names(name, named):
    assert faces(named) <= held(name)


def test_the_figures_quoted_are_the_rules():
    assert [DEFAULT.points(rank, late=False) for rank in reversed(Rank)] == [15, 10, 4, 3, 2, 0]
    assert (DEFAULT.rounded(147), LAST_TRICK_POINTS, Meld.DIS.points) == (150, 10, 10)


def test_the_card_kept_could_follow_suit_and_would_lose():
    view = seen("any-card")
    assert view.led.suit is Suit.DIAMONDS
    assert not beats(face("KD"), view.led, view.trump)


def test_a_declared_card_is_played_and_then_the_tutor_declares():
    assert dict(seen("still-playable").hand)[move_at("still-playable").card]
    assert [event.seat for event in following("still-playable", Melded)] == [TUTOR]


def test_the_dis_may_be_shown_and_is_swapped_for_the_ten():
    assert legal(AT["dis"]) == {"swap 9H1", "dis 9H1", "draw"}
    assert following("dis", DisSwapped) == [DisSwapped(LEARNER, face("TH"))]


def test_the_learner_shows_the_last_card_and_the_tutor_takes_the_upcard():
    events = following("last-card", LastCardShown | UpcardTaken)
    assert events == [LastCardShown(LEARNER, face("AH")), UpcardTaken(TUTOR, face("9H"))]
    assert (seen("new-rules").tricks, seen("new-rules").late) == (12, True)


def test_the_late_duties_bind_in_their_lessons():
    assert legal(AT["follow-suit"]) == {"play JD1", "play KD2"}
    assert {move.card.suit for move in AT["must-trump"].legal} == {Suit.HEARTS}
    assert {f.suit for f in held("must-trump")} == {Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS}
    assert move_at("must-trump").card == min(move.card for move in AT["must-trump"].legal)
    assert len(seen("last-trick").hand) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_holds_the_lessons_and_nothing_else(language):
    assert list(texts(language)) == [lesson.key for lesson, _ in TAPS]


@pytest.mark.parametrize("language", LANGUAGES)
def test_lessons_are_short_and_keep_to_the_vocabulary(language):
    barred = r"tocca a te|your turn|\bman[oi]\b|scart|pozzo|[{}]|<(?!/?b>)"
    for key, text in texts(language).items():
        assert len(text) <= 170, key
        assert not re.search(barred, text, re.IGNORECASE), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_scripted_lesson_ends_by_naming_its_button(language):
    lessons, table = texts(language), texts(language, "table.ftl")
    for lesson, _ in SCRIPTED:
        named = re.search(r"(?:[Tt]occa|[Tt]ap) <b>([^<]+)</b>\.$", lessons[lesson.key])[1]
        match lesson.move:
            case Play(card):
                assert named == str(card)[0].replace("T", "10") + SYMBOLS[card.suit]
            case Declare(cards):
                meld = meld_of(cards, Suit.HEARTS, DEFAULT)
                assert table[f"meld-{meld.code}"].lower().startswith(named.lower())
            case SwapDis():
                assert table["button-swap-dis"].startswith(named)
