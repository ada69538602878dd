"""The table: the one live message of a match."""

from markupsafe import Markup

from bot.pictures import scene_of
from bot.screens import names
from bot.screens.cards import SUITS, face_text, faces_text, in_hand_order
from bot.screens.computer import hint
from bot.screens.declaring import declaring_rows
from bot.screens.hand import hand_rows, picked_rows
from bot.screens.news import earlier_tricks, headline, news
from bot.screens.screen import Keyboard, Screen, lines
from bot.screens.table_extras import MORE, TableExtras
from bot.screens.table_menu import back_row, footer, menu
from bot.screens.words import Words
from engine.cards import Card
from engine.view import View


def table(words: Words, view: View, extras: TableExtras) -> Screen:
    """The picture table if the player wants it, with the text table to fall back on."""
    question, keyboard = _controls(words, view, extras)
    # A caption has room for the whole name only once.
    name, short = names.shown(extras.opponent), names.short(extras.opponent)
    unseen = earlier_tricks(words, view.events, view.seat) if extras.preferences.auto_play else []

    def text(face_up: list[Markup]) -> Markup:
        paragraphs = [
            [headline(words, view, name), _state(words, view), _score(words, view, short)],
            [*news(words, view, short), *unseen, *face_up, *_late_rules(words, view)],
            [*_asides(words, view, extras, short), *question],
        ]
        return Markup("\n\n").join(lines(*part) for part in paragraphs if part)

    in_words = Screen(text(_face_up(words, view, short)), keyboard)
    if not extras.preferences.pictures:
        return in_words
    scene = scene_of(view, words.plain, four_colours=extras.preferences.four_colours)
    # A screen reader gets nothing from the picture.
    caption = in_words.html if extras.preferences.spoken else text([])
    return Screen(caption, keyboard, picture=scene, fallback=in_words)


def _controls(words: Words, view: View, extras: TableExtras) -> tuple[list[Markup], Keyboard]:
    """The keyboard, and the lines that go with it."""
    if extras.panel == MORE:
        return [], menu(words, view, extras)
    if extras.panel and view.my_turn:
        face = Card.parse(extras.panel).face
        rows = picked_rows(words, view, extras, face)
        question = words.html("table-picked", card=face_text(face), twins=len(rows))
        return [question], [*rows, back_row(words, extras)]
    if view.declaring:
        hand = in_hand_order((held.card.face for held in view.hand), view.trump)
        rows = declaring_rows(words, view, extras)
        return [words.html("table-hand", cards=faces_text(hand))], rows + footer(words, extras)
    return [], hand_rows(words, view, extras) + footer(words, extras)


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


def _asides(words: Words, view: View, extras: TableExtras, name: str) -> list[Markup]:
    asides = []
    if extras.lesson:
        asides.append("🎓 " + words.html(extras.lesson.key))
    if extras.hint:
        asides.append(hint(words, view, extras.hint))
    if extras.remark and extras.preferences.remarks:
        said = words.plain(f"remark-{extras.remark}")
        asides.append(words.html("table-remark", name=name, remark=said))
    if extras.call:
        asides.append(words.html(f"table-{extras.call}", name=name))
    if extras.may_claim:
        asides.append(words.html("table-may-claim", name=name))
    if extras.fingerprint:
        asides.append(words.html("table-fingerprint", fingerprint=extras.fingerprint))
    return asides
