"""No label is cut on a phone 320 dp wide: over real hands, in every setting and language.

The `club` fixture holds every keyboard that any journey causes to the same budget.
"""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.chat.screens.actions import AskToResign, Claim, OpenPage, PickCard
from bot.chat.screens.matches import lists
from bot.chat.screens.matches.table import table
from bot.chat.screens.matches.table_state import GUIDE, MORE, POINTER, TableState
from bot.chat.screens.screen import OpenApp
from bot.chat.screens.terms import terms_editor
from bot.chat.screens.words import words_for
from bot.model.languages import LANGUAGES
from bot.model.match_kinds import Kind
from bot.model.matches import ListedMatch, RoundClock
from bot.model.people import SWITCHES, Preferences
from bot.model.terms import TARGETS, Terms
from bot.wording.cards import face_text
from engine.moves import Draw
from engine.rules import CHOICES, Rules
from engine.views.seat import view_of
from engine.views.twins import distinct_moves
from tests.engine.test_tutorial import TAPS
from tests.support.chat import budget
from tests.support.positions import CLASSIC, DEFAULT, start
from tests.support.sweeps import sweep
from tests.support.tables import CARD, POINTS

RICH_HANDS = [
    "AH1 AH2 TH1 TH2 KH1 KH2 QH1 QH2 JH1 JH2 9H1 9H2",
    "AS1 TS1 TS2 KS1 QS1 JS1 9S1 AC1 TC1 KC1 QC1 JC1",
    "KH1 KS1 KD1 KC1 QH1 QS1 QD1 QC1 JD1 9H1 QS2 JD2",
    "AH1 AS1 AD1 AC1 JH1 JS1 JD1 JC1 QS1 KH1 QH1 TH1",
]
APP_URL = "https://cards.example.org/"
NAMES = ["Ugo", "Maria Antonietta Giuseppina della Rovere", "🃏" * 32, "山田" * 20, "שרה" * 10]


def views():
    """Both seats of whole deals, in which each player declares all that they can."""
    chance = Random(0)
    for hand, rules in product([*RICH_HANDS, ""], (DEFAULT, CLASSIC)):
        match = start(hand, upcard="JH2" if "JH2" not in hand else "AD2", rules=rules)
        while not match.over:
            yield from (view_of(match, seat) for seat in (0, 1))
            match = match.apply(chance.choice([m for m in match.legal if m != Draw()] or [Draw()]))


VIEWS = list(views())
# An odd number, since the seats alternate.
PARTS = 7
by_parts = pytest.mark.parametrize("part", sweep(range(PARTS)))


def labels(screen):
    return [[button.label for button in row] for row in screen.keyboard]


def actions(*screens):
    return {button.action for each in screens for row in each.keyboard for button in row}


def every_panel(words, view, state):
    """The table, its text fallback, and whatever each of its buttons turns it into."""
    screen = table(words, view, state)
    taps = [button.action for row in screen.keyboard for button in row]
    picks = [str(tap.card) for tap in taps if isinstance(tap, PickCard) and view.my_turn]
    yield from (screen, screen.fallback or screen)
    yield from (table(words, view, replace(state, panel=panel)) for panel in picks)


def test_the_hands_include_the_hard_cases():
    def most_faces_of_a_suit(view):
        faces = {held.card.face for held in view.hand}
        return max(sum(face.suit is other.suit for other in faces) for face in faces)

    assert any(view.my_turn and most_faces_of_a_suit(view) == 6 for view in VIEWS)
    assert any(view.declaring and len(distinct_moves(view)) > 6 for view in VIEWS)
    assert sum(view.late and view.led is not None and view.my_turn for view in VIEWS) > 100


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("spoken", [False, True])
@pytest.mark.parametrize("four_colours", [False, True])
@by_parts
def test_no_label_of_any_table_is_cut(language, spoken, four_colours, part):
    chance, words = Random(language), words_for(language)
    for view in VIEWS[(part + spoken + 2 * four_colours) % PARTS :: PARTS]:
        switches = {name: chance.random() < 0.5 for name in SWITCHES}
        preferences = Preferences(**switches | {"spoken": spoken, "four_colours": four_colours})
        hint = chance.choice(view.legal) if view.my_turn and chance.random() < 0.5 else None
        state = TableState(
            "abcdefghijkl",
            chance.choice(NAMES),
            preferences,
            Kind.COMPUTER if hint else Kind.FRIENDLY,
            hint=hint,
            waiting_elsewhere=0 if view.my_turn else chance.choice((0, 49)),
            app_url=chance.choice((None, APP_URL)),
        )
        for screen in every_panel(words, view, state):
            assert budget.cut(labels(screen)) == []


@pytest.mark.parametrize("against_computer", [False, True])
@by_parts
def test_the_apps_button_is_on_every_table_and_costs_no_other_button(against_computer, part):
    def screen(view, **state):
        kind = Kind.COMPUTER if against_computer else Kind.FRIENDLY
        return table(words_for("it"), view, TableState("abc", "Ugo", kind=kind, **state))

    for view in VIEWS[(part + against_computer) % PARTS :: PARTS]:
        without, with_app = screen(view), screen(view, app_url=APP_URL)
        assert OpenApp(f"{APP_URL}?match=abc") in actions(with_app)
        assert len(with_app.keyboard) <= max(6, len(without.keyboard) + view.declaring)
        if view.my_turn:
            menus = (screen(view, app_url=APP_URL, panel=panel) for panel in (MORE, GUIDE))
            assert actions(without) < actions(with_app, *menus)


@pytest.mark.parametrize("app_url", [None, APP_URL])
@by_parts
def test_an_evenings_time_left_is_under_every_hand_and_costs_no_row_or_button(app_url, part):
    def screen(view, **state):
        state = TableState("abc", "Ugo", kind=Kind.TOURNAMENT, app_url=app_url, **state)
        return table(words_for("it"), view, state)

    clock = RoundClock(ends_at=120 * 60, overtime=False, now=20)
    for view in (view for view in VIEWS[part::PARTS] if not view.declaring):
        usual = screen(view)
        timed, *menus = (screen(view, round_clock=clock, panel=p) for p in (None, MORE, GUIDE))
        assert "⏱120′" in [row[0] for row in labels(timed)]
        assert (len(timed.keyboard), budget.cut(labels(timed))) == (len(usual.keyboard), [])
        assert actions(usual) < actions(timed, *menus)


@pytest.mark.parametrize("kind", Kind)
def test_more_has_at_most_eight_buttons_none_repeated_and_its_ending_last(kind):
    chance = Random(kind)
    for view in chance.sample(VIEWS, 40):
        words = words_for(chance.choice(list(LANGUAGES)))
        state = TableState("abc", "Ugo", kind=kind, app_url=chance.choice((None, APP_URL)))
        state = replace(state, **{chance.choice(("may_claim", "may_call_off")): view.tricks % 2})
        usual, more = (table(words, view, replace(state, panel=panel)) for panel in (None, MORE))
        taps = [button.action for row in more.keyboard for button in row]
        assert len(set(taps)) == len(taps) <= 8
        assert not set(taps) & {button.action for row in usual.keyboard for button in row}
        assert isinstance(taps[-1], AskToResign | Claim)
        assert budget.cut(labels(more)) == []


@pytest.mark.parametrize("pictures", [True, False])
@by_parts
def test_a_shortened_label_still_names_its_card_or_its_points(pictures, part):
    preferences = Preferences(pictures=pictures, four_colours=True)
    for view in VIEWS[(part + pictures) % PARTS :: PARTS]:
        screen = table(words_for("it"), view, TableState("abcdefghijkl", "Ugo", preferences))
        shown = [label for row in labels(screen) for label in row]
        assert len(set(shown)) == len(shown)
        if view.declaring:
            assert sum(bool(POINTS.search(x)) for x in shown) == len(distinct_moves(view)) - 1
        else:
            named = {card[0] for card in map(CARD.search, shown) if card}
            assert named == {face_text(held.card.face) for held in view.hand}


@pytest.mark.parametrize("pictures", [True, False])
@by_parts
def test_every_row_of_clubs_that_may_be_played_has_a_clover_and_no_other_row(pictures, part):
    state = TableState("abcdefghijkl", "Ugo", Preferences(pictures=pictures))
    for view in (view for view in VIEWS[(part + pictures) % PARTS :: PARTS] if not view.declaring):
        for row in map("".join, labels(table(words_for("it"), view, state))):
            assert ("🍀" in row) == ("♣" in row) or ("♣" in row and "⊘" in row), row


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_lesson_points_at_a_whole_label_with_the_words_that_it_names(language):
    words = words_for(language)
    for (lesson, match), spoken in product(TAPS, (False, True)):
        state = TableState("abcdefghijkl", "Ugo", Preferences(spoken=spoken), lesson=lesson)
        rows = labels(table(words, view_of(match, match.turn), state))
        assert budget.cut(rows) == []
        if not spoken:
            named = str(words.html(lesson.key)).rpartition("<b>")[2].partition("</b>")[0]
            [pointed] = (label for row in rows for label in row if POINTER in label)
            assert named in pointed


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_label_of_a_menu_is_cut(language):
    words, screens = words_for(language), []
    for view, claim, call_off in product(VIEWS[:2], (False, True), (False, True)):
        state = TableState("a", "Ugo", panel=MORE, may_claim=claim, may_call_off=call_off)
        screens.append(table(words, view, state))
    for target, *choices in product(TARGETS, *CHOICES.values()):
        terms = Terms(Rules(**dict(zip(CHOICES, choices, strict=True))), target)
        screens.append(terms_editor(words, "", terms, OpenPage("settings")))
    listed = [
        ListedMatch(f"m{n}", name, n % 2 == 0, 999, 999, "won", 0, n, 0, 1500, "played")
        for n, name in enumerate(NAMES * 10)
    ]
    invited = [lists.ListedInvitation("c", n, name, 0) for n, name in enumerate(NAMES * 4)]
    screens += [
        lists.games(words, {}, listed, invited, sent=50),
        lists.open_invitations(words, {}, invited),
        lists.resign_which(words, {}, listed),
        lists.history(words, {}, listed[:9], page=1),
    ]
    for screen in screens:
        assert screen.keyboard
        assert budget.cut(labels(screen)) == []


def test_the_budget_is_the_designs():
    assert budget.cut([["10♥"] * 5, ["⊘10♥"] * 3, ["x" * 25]]) == []
    assert budget.cut([["10♥"] * 6, ["x" * 26]]) == ["10♥"] * 6 + ["x" * 26]
