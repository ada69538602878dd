"""No concealed card in the wrong chat, and no card or token in the log.

Twins share a face, so a face in words is a leak only if the reader has met neither twin. Callback
data names the copy, and is held to the reader's own hand exactly. So is the hand in a picture.
"""

import re
from collections import Counter
from dataclasses import fields, is_dataclass
from functools import cache

from bot.chat.screens.actions import Review, TurnAction, TurnResult
from bot.wording.cards import face_text
from engine.cards import Face, Rank
from engine.events import DisShown, DisSwapped, DisTurnedUp, Drew
from engine.moves import Play
from engine.players.reasons import reasons_for
from tests.chaos.reading import action_of, first_of
from tests.support import tables

_NOTATION = re.compile(r"(?<![\w-])[9JQKTA][SHDC][12](?![\w-])")
_IN_A_LOG = re.compile(rf"{tables.CARD.pattern}|{_NOTATION.pattern}|\\u266[0356]|\bFace\(")
_HINT = re.compile(r"💡 (?:<b>)?((?:10|[AKQJ9])[♠♥♦♣])(.*)")


def leaks(sights, history, scenes):
    """A table or toast is held to its view, and a sheet to its deal. Nothing else names a card."""
    for sight in sights:
        taps = [tap for tap in map(action_of, sight.data) if isinstance(tap, TurnAction)]
        if not all(map(history.view_for, taps)):
            yield "a table carried the buttons of a view that its reader never had"
        elif table := history.table_in(sight):
            view, _ = table
            yield from leaks_in_words(sight.words, sight.data, view)
            if scene := sight.picture and scenes.find(sight.picture):
                yield from _in_picture(scene, view)
        elif sheet := first_of(Review | TurnResult, sight.data):
            yield from _in_sheet(sight, sheet, history)
        else:
            tap = first_of(TurnAction, [sight.answers])
            yield from leaks_in_words(sight.words, sight.data, tap and history.view_for(tap))


def group_leaks(sights):
    """A group is shown no card at all."""
    for sight in sights:
        yield from leaks_in_words(sight.words, sight.data, None)
        if sight.picture:
            yield "a picture was sent"


def _in_sheet(sight, button, history):
    if (match := history.matches.get(button.match_id)) is None:
        yield "a sheet came from a match of others"
        return
    deal = button.deal if isinstance(button, Review) else len(match.last.deals) - 1
    if history.ended_by(match.id, deal) >= sight.acts:
        yield f"the sheet of deal {deal + 1} came before its end"
        return
    after = history.view_after(match.id, deal)
    yield from leaks_in_words(sight.words, sight.data, after, hand=False)


def leaks_in_words(words, data, view, hand=True):
    where = f"at version {view.version}" if view else "away from any table"
    said = {found[0] for found in tables.CARD.finditer(words)}
    if unknown := said - (_met_or_hinted(words, view) if view and said else set()):
        yield f"{' '.join(sorted(unknown))} shown {where}"
    own = {str(held.card) for held in view.hand} if view and hand else set()
    if foreign := set(_NOTATION.findall(" ".join([words, *data]))) - own:
        yield f"{' '.join(sorted(foreign))} in the data {where}"


def _met_or_hinted(words, view):
    """A hint may name what would beat its card or complete a meld, which the view alone tells."""
    named = faces_met(view)
    for hinted, said in _HINT.findall(words):
        plays = (m for m in view.legal if isinstance(m, Play) and face_text(m.card.face) == hinted)
        faces = (face for play in plays for why in reasons_for(view, play) for face in why.faces)
        named |= {text for text in map(face_text, faces) if text in said}
    return named


def _in_picture(scene, view):
    unknown = set(map(face_text, _faces_in(scene))) - faces_met(view)
    # In a hand, even a face that the reader has met elsewhere would tell them something.
    for drawn, allowed in (
        ([card.face for card in scene.hand], [held.card.face for held in view.hand]),
        (scene.opponent_face_up, [card.face for card in view.opponent_face_up]),
    ):
        unknown |= set(map(face_text, Counter(drawn) - Counter(allowed)))
    if unknown:
        yield f"{' '.join(sorted(unknown))} pictured at version {view.version}"


def _faces_in(value):
    """However deep, so that a new field of a scene is read too."""
    if isinstance(value, Face):
        yield value
    elif is_dataclass(value):
        yield from _faces_in(tuple(getattr(value, field.name) for field in fields(value)))
    elif isinstance(value, tuple):
        for part in value:
            yield from _faces_in(part)


def faces_met(view):
    # Filtered again, so that a fault in the view's own filter is not taken for the truth.
    events = (e for e in view.events if not isinstance(e, Drew) or e.seat == view.seat)
    held = _faces_in((view.upcard, *(held.card.face for held in view.hand)))
    # These name no card, since it can only be the nine of trumps.
    if any(isinstance(e, DisShown | DisSwapped | DisTurnedUp) for e in view.events):
        held = (*held, Face(Rank.NINE, view.trump))
    return set(map(face_text, held)).union(*map(_faces_of_event, events))


@cache
def _faces_of_event(event):
    return set(map(face_text, _faces_in(event)))


# True whenever the only calls under way are among those that the fake Telegram leaves unanswered.
DELIVERY_STALLED = "`delivery` has stalled"


def log_faults(log, token):
    """Names lines by number, since the report may be pasted where the log should not be."""
    secret = token.partition(":")[2]
    for number, line in enumerate(log.splitlines(), start=1):
        if secret in line:
            yield f"line {number} holds the token"
        if _IN_A_LOG.search(line):
            yield f"line {number} holds a card"
        if " ERROR " in line and DELIVERY_STALLED not in line:
            yield f"line {number} reports an error"
