"""Every last screen is true."""

import re

from bot.screens.actions import TurnAction
from bot.screens.callback_data import decode
from bot.screens.cards import face_text
from engine.view import view_of
from tests.support import tables


def spare_tables(match, messages):
    shown = [message for message in messages if tables.is_table(message)]
    return shown if match.states[-1].over else shown[:-1]


def untruths(match, player, messages):
    """`messages` are all that the bot has left in this player's chat."""
    state = match.states[-1]
    view = view_of(state, match.seats[player])
    # A send whose reply was lost leaves a table that the bot never knew of, and so never edited.
    if any(message.edits for message in spare_tables(match, messages)):
        yield "a table that the bot knew of was left behind"
    last = messages[-1] if messages else None
    if state.over:
        yield from _of_result(view, last)
    elif last is None or not tables.is_table(last):
        yield "the last message is not a table"
    else:
        yield from _of_table(view, last, covered=player in match.covered)


def _of_result(view, message):
    if message is None or not tables.is_result(message):
        yield "the last message is not the result"
        return
    totals = rf"^Totale?: \w+ {view.totals[view.seat]}, .* {view.totals[view.opponent]}$"
    if not re.search(totals, message.text, re.MULTILINE):
        yield f"the result lacks the totals {view.totals}"


def _of_table(view, message, covered):
    taps = (decode(button.data or "") for button in message.buttons)
    versions = {tap.version for tap in taps if isinstance(tap, TurnAction)}
    if versions != {view.version}:
        yield f"the table is at version {sorted(versions)} and the match at {view.version}"
    elif tables.my_turn(message) != view.my_turn:
        yield "the table is wrong about whose turn it is"
    elif view.led and face_text(view.led) not in message.text.splitlines()[0]:
        yield "the table does not name the card that was led"
    elif bool(tables.declarations(message)) != view.declaring:
        yield "the table is wrong about whether there is something to declare"
    elif not (view.declaring or covered):
        labelled = {tables.CARD.search(button.text)[0] for button in tables.cards(message)}
        if labelled != {face_text(held.card.face) for held in view.hand}:
            yield "the table's cards are not the player's hand"
