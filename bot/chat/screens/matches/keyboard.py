"""Which keyboard a table has: the hand, a question, the declarations on offer, or the menu."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from bot.chat.screens.matches import talk
from bot.chat.screens.matches.clubs import with_clovers
from bot.chat.screens.matches.declaring import declaring_rows
from bot.chat.screens.matches.hand import Rows, hand_rows, picked_rows
from bot.chat.screens.matches.menu import back_row, footer, guide, menu
from bot.chat.screens.matches.table_state import GUIDE, MORE, TALK, TableState
from bot.chat.screens.screen import OpenApp
from bot.chat.screens.words import Words
from bot.wording.cards import face_text
from engine.cards import Card
from engine.views.seat import View

# On a phone 568 dp high, one more row would push the card to answer out of sight.
_MOST_ROWS = 6


class TableKeyboard(NamedTuple):
    rows: Rows
    notes: list[Markup]
    """Lines without which the buttons would be unclear."""
    shows_hand: bool = False


def table_keyboard(words: Words, view: View, state: TableState, *, pictured: bool) -> TableKeyboard:
    if state.panel == MORE:
        usual = table_keyboard(words, view, replace(state, panel=None), pictured=pictured)
        return TableKeyboard(menu(words, view, state, usual.rows), [])
    if state.panel == GUIDE:
        return TableKeyboard(guide(words, view, state), [])
    if state.panel == TALK:
        return TableKeyboard(*talk.panel(words, view, state))
    if state.panel and view.my_turn:
        face = Card.parse(state.panel).face
        rows, legend = picked_rows(words, view, state, face)
        rows = list(map(with_clovers, rows))
        question = [words.html("table-which-twin", card=face_text(face))] if rows[1:] else []
        return TableKeyboard([*rows, back_row(words, state)], question + legend)
    if view.declaring:
        # Without a picture, the hand is written out, and takes a row's room.
        most = _MOST_ROWS - (not pictured)
        rows, notes = declaring_rows(words, view, state, most - 1)
    else:
        most = _MOST_ROWS
        rows, notes = hand_rows(words, view, state, pictured=pictured)
    # A screen reader goes from button to button, and cares nothing for what is in sight.
    room = most if state.preferences.spoken else most - len(rows)
    room = 1 if state.lesson else room  # Its words need the height.
    below = footer(words, state, room if view.declaring else max(room, 1))
    rows = [*map(with_clovers, rows), *below]
    if state.app_first:
        rows.sort(key=lambda row: not isinstance(row[0].action, OpenApp))
    if state.draft:
        rows = [talk.send_row(words, state), *rows]
        notes = [*notes, talk.draft_note(words, state)]
    return TableKeyboard(rows, notes, shows_hand=not view.declaring)
