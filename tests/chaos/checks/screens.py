"""Every last screen is true, and so is every score sheet and result."""

import re

from bot.chat.screens.actions import TurnAction
from bot.wording.cards import face_text
from engine.cards import other
from engine.views.seat import view_of
from tests.chaos.reading import action_of, is_result_of, is_sheet_of
from tests.support import tables


def spare_tables(messages, playing):
    shown = [message for message in messages if tables.is_table(message)]
    return shown[:-1] if playing else shown


def left_behind(messages, playing):
    # A send whose reply was lost leaves a table that the bot never knew of, and so never edited.
    if any(message.edits for message in spare_tables(messages, playing)):
        yield "a table that the bot knew of was left behind"


def untruths(matches, player, messages):
    """`matches` are in the order played, and `messages` all that the bot has left in the chat."""
    for match in matches:
        yield from _of_sheets(match, match.seats[player], messages)
        if match.last.over:
            yield from _of_results(match, match.seats[player], messages)
    match, last = matches[-1], messages[-1] if messages else None
    yield from left_behind(messages, playing=not match.last.over)
    if match.last.over:
        if last is None or not is_result_of(match.id, last):
            yield "the last message is not the result"
    elif last is None or not tables.is_table(last):
        yield "the last message is not a table"
    else:
        view = view_of(match.last, match.seats[player])
        yield from _of_table(match.id, view, last, covered=player in match.covered)


def _of_sheets(match, seat, messages):
    for deal in range(len(match.last.deals) - 1):
        sheets = [message for message in messages if is_sheet_of(match.id, deal, message)]
        if not sheets:
            yield f"deal {deal + 1} has no score sheet"
        for sheet in sheets:
            yield from _of_totals(match.after_deal(deal), seat, sheet)


def _of_results(match, seat, messages):
    results = [message for message in messages if is_result_of(match.id, message)]
    if not results:
        yield "a finished match has no result"
    lost = "🏳" if match.resigned == seat else "🏁"
    sign = {seat: "🏆", other(seat): lost, None: "🤝"}[match.last.winner]
    for result in results:
        if not result.text.startswith(sign):
            yield "the result is wrong about who won"
        yield from _of_totals(match.last, seat, result)


def _of_totals(state, seat, message):
    mine, theirs = (f"{state.totals[s]:_}".replace("_", "[.,]?") for s in (seat, other(seat)))
    totals = rf"^Totale?: \w+ {mine}, .* {theirs}$"
    if not re.search(totals, message.text, re.MULTILINE):
        yield f"the sheet of deal {len(state.deals)} lacks the totals {state.totals}"


def _of_table(match_id, view, message, covered):
    taps = (action_of(button.data) for button in message.buttons)
    shown = {(tap.match_id, tap.version) for tap in taps if isinstance(tap, TurnAction)}
    if shown != ({(match_id, view.version)} if view.hand else set()):
        yield f"the table is at {sorted(shown)} and the match at {match_id, view.version}"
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
