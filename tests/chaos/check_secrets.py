"""No concealed card in the wrong chat, and no card or token in the log.

Twins share a face, so a face in words is a leak only if the reader has met neither twin. Callback
data names the copy, and is held to the reader's own hand exactly. Pictures are not read.
"""

import re
from dataclasses import fields

from bot.screens.actions import TurnAction
from bot.screens.callback_data import decode
from bot.screens.cards import face_text
from engine.cards import Face
from engine.events import Drew
from engine.view import view_of
from tests.support import tables

_NOTATION = re.compile(r"(?<![\w-])[9JQKTA][SHDC][12](?![\w-])")
_IN_A_LOG = re.compile(rf"{tables.CARD.pattern}|{_NOTATION.pattern}|\\u266[0356]|\bFace\(")


def leaks(match, player, sights, tapped):
    """A table is held to the view at its version; anything else, to the view at its moment."""
    seat = match.seats[player]
    views = [view_of(state, seat) for state in match.states]
    by_version = {view.version: view for view in views}
    for sight in sights:
        taps = [tap for tap in map(decode, sight.data) if isinstance(tap, TurnAction)]
        if any((tap.match_id, tap.seat) != (match.id, seat) for tap in taps):
            yield "a table carried the buttons of another seat"
        if taps:
            view = by_version.get(taps[0].version)
        else:
            later = (made for made, (_, act) in enumerate(tapped) if act >= sight.acts)
            view = views[min(next(later, len(views)), len(views) - 1)]
        if view is None:
            yield f"a table had version {taps[0].version}, which its seat never saw"
            continue
        said = {found[0] for found in tables.CARD.finditer(sight.words)}
        if unknown := said - _faces_met(view):
            yield f"{' '.join(sorted(unknown))} shown at version {view.version}"
        # Once the deal is over, its sheet opens the pack.
        words = sight.words if view.turn is not None else ""
        named = set(_NOTATION.findall(" ".join([words, *sight.data])))
        if foreign := named - {str(held.card) for held in view.hand}:
            yield f"{' '.join(sorted(foreign))} in the data at version {view.version}"


def _faces_met(view):
    faces = [view.upcard, *(held.card.face for held in view.hand)]
    for event in view.events:
        # Filtered again, so that a fault in the view's own filter is not taken for the truth.
        if not isinstance(event, Drew) or event.seat == view.seat:
            for value in (getattr(event, field.name) for field in fields(event)):
                faces += value if type(value) is tuple else [value]
    return {face_text(face) for face in faces if isinstance(face, Face)}


def log_faults(log, token):
    """Names lines by number, since the report may be pasted where the log should not be."""
    secret = token.partition(":")[2]
    for number, line in enumerate(log.splitlines(), start=1):
        if secret in line:
            yield f"line {number} holds the token"
        if _IN_A_LOG.search(line):
            yield f"line {number} holds a card"
        if " ERROR " in line:
            yield f"line {number} reports an error"
