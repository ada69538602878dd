"""The table: the one live message of a match."""

from markupsafe import Markup

from bot.screens import names
from bot.screens.cards import SUITS, face_text, faces_text, in_hand_order
from bot.screens.declaring import declaring_rows
from bot.screens.hand import hand_rows, twin_rows
from bot.screens.news import headline, news
from bot.screens.screen import Button, Keyboard, Screen, lines
from bot.screens.taps import AskToResign, RunCommand, ShowCards, ShowMelds, ShowMore, ShowScore
from bot.screens.words import Words
from engine.cards import Card
from engine.view import View

MORE = "more"
"""The panel that holds the menu. Any other panel is a card whose twin is being chosen."""


def table(words: Words, view: View, match_id: str, opponent: str, panel: str | None) -> Screen:
    name = names.shown(opponent)
    back = [Button(words.plain("button-back-to-cards"), ShowCards(match_id))]
    question: Markup | None = None
    keyboard: Keyboard
    if panel == MORE:
        keyboard = [*_menu(words, match_id), back]
    elif panel:
        face = Card.parse(panel).face
        question = words.html("table-which-twin", card=face_text(face))
        keyboard = [*twin_rows(words, view, match_id, face), back]
    elif view.declaring:
        hand = in_hand_order((held.card.face for held in view.hand), view.trump)
        question = words.html("table-hand", cards=faces_text(hand))
        keyboard = [*declaring_rows(words, view, match_id), _footer(words, match_id)]
    else:
        keyboard = [*hand_rows(view, match_id), _footer(words, match_id)]
    paragraphs = [
        [headline(words, view, name), _state(words, view), _score(words, view, name)],
        news(words, view, name),
        [*_face_up(words, view, name), *_late_rules(words, view), *filter(None, [question])],
    ]
    return Screen(Markup("\n\n").join(lines(*part) for part in paragraphs if part), keyboard)


def _state(words: Words, view: View) -> Markup:
    trump = SUITS[view.trump]
    if view.upcard:
        upcard = face_text(view.upcard)
        state = words.html("table-stock", trump=trump, upcard=upcard, stock=view.stock + 1)
    else:
        state = words.html("table-no-stock", trump=trump, trick=view.tricks + 1)
    if view.target:
        state += " · " + words.html("table-deal", deal=view.deal_number + 1)
    return state


def _score(words: Words, view: View, name: str) -> Markup:
    mine, theirs = view.totals[view.seat], view.totals[view.opponent]
    return words.html("table-score", mine=mine, theirs=theirs, name=name, target=view.target)


def _face_up(words: Words, view: View, name: str) -> list[Markup]:
    theirs = [card.face for card in view.opponent_face_up]
    mine = [held.card.face for held in view.hand if held.served]
    return [
        words.html(key, name=name, cards=faces_text(in_hand_order(faces, view.trump)))
        for key, faces in (("table-their-cards", theirs), ("table-my-cards", mine))
        if faces
    ]


def _late_rules(words: Words, view: View) -> list[Markup]:
    return [words.html("table-late", head_trump=view.rules.head_trump)] if view.late else []


def _footer(words: Words, match_id: str) -> list[Button]:
    return [
        Button(words.plain("button-score"), ShowScore(match_id)),
        Button(words.plain("button-melds"), ShowMelds(match_id)),
        Button(words.plain("button-more"), ShowMore(match_id)),
    ]


def _menu(words: Words, match_id: str) -> Keyboard:
    return [
        [Button(words.plain("button-rules"), RunCommand("rules"))],
        [Button(words.plain("button-games"), RunCommand("games"))],
        [Button(words.plain("button-resign"), AskToResign(match_id))],
    ]
