"""What the app answered is what was saved, and each of its views is true and keeps secrets."""

import json
import re
from collections import Counter
from http import HTTPStatus

from bot.wording.cards import face_text
from engine.cards import PACK
from engine.events import Drew
from engine.views.seat import version_of
from tests.chaos import saved
from tests.chaos.checks.secrets import faces_met, leaks_in_words

# After these a move may have been made or not. After a refusal it was not.
MAY_HAVE_MOVED = (HTTPStatus.OK, HTTPStatus.SERVICE_UNAVAILABLE, None)
_REFUSALS = (HTTPStatus.CONFLICT, HTTPStatus.TOO_MANY_REQUESTS)
_FACES = {str(card.face): card.face for card in PACK}
_FACE = re.compile(r'"([9JQKTA][SHDC])"')


def wrong_answers(page, match):
    seat = match.seats[page.phone.id]
    kept = {
        version_of(state, seat): str(move)
        for state, move in zip(match.states, match.moves, strict=False)
        if state.turn == seat
    }
    accepted = set()
    for request in (each for each in page.requests if each.match_id == match.id):
        where = f"at version {request.version}"
        if request.status not in MAY_HAVE_MOVED + _REFUSALS:
            yield f"a move {where} was answered with {request.status}"
        elif request.status == HTTPStatus.OK:
            if request.version in accepted:
                yield f"two moves were accepted {where}"
            elif kept.get(request.version) != request.move:
                yield f"'{request.move}' was accepted {where}, and is lost"
            accepted.add(request.version)


def untrue_views(page, history):
    if page.steps_back:
        yield "a live channel sent an older view after a newer one"
    for shown in page.views:
        if view := history.view_at(shown["id"], shown["version"]):
            for name, (said, truth) in _claims(shown, view).items():
                if said != truth:
                    yield f"the view at version {view.version} is wrong about `{name}`"
        else:
            yield f"a view has version {shown['version']}, which its seat never had"


def _claims(shown, view):
    totals = [shown["score"][whose]["total"] for whose in ("mine", "theirs")]
    return {
        "hand": (sorted(shown["hand"]), sorted(str(held.card) for held in view.hand)),
        "legal": (set(shown["legal"]), set(map(str, view.legal))),
        "my_turn": (shown["my_turn"], view.my_turn),
        "over": (shown["over"], view.turn is None),
        "led": (shown["led"] and shown["led"]["face"], view.led and str(view.led)),
        "stock": (shown["stock"], view.stock),
        "score": (totals, [view.totals[view.seat], view.totals[view.opponent]]),
    }


def app_leaks(page, history):
    for shown in page.views:
        if view := history.view_at(shown["id"], shown["version"]):
            text = json.dumps(shown, ensure_ascii=False)
            yield from leaks_in_words(text, (), view)
            if unknown := _unknown_faces(shown, text, view):
                yield f"{' '.join(sorted(unknown))} in the app's view at version {view.version}"
    for match_id, deal, acts in page.deals_opened:
        if history.ended_by(match_id, deal) >= acts:
            yield f"the app opened deal {deal + 1} before its end"


def _unknown_faces(shown, text, view):
    met = faces_met(view)
    unknown = {face for face in _FACE.findall(text) if face_text(_FACES[face]) not in met}
    # In these places, even a face that the reader has met elsewhere would tell them something.
    own_draws = [e.face for e in view.events if isinstance(e, Drew) and e.seat == view.seat]
    draws = [face for e in shown["events"] if e["kind"] == "drew" for face in e["faces"]]
    for said, allowed in (
        (shown["opponent"]["face_up"], [card.face for card in view.opponent_face_up]),
        (shown["opponent"]["known"], view.opponent_known),
        (draws, own_draws),
    ):
        unknown |= set(Counter(said) - Counter(map(str, allowed)))
    return unknown


def stale_channel(page, database):
    """What is wrong with an open channel's last view, by the database as it now stands."""
    [match] = [m for m in saved.matches_of(database, page.phone.id) if m.id == page.match_id]
    due = version_of(match.last, match.seats[page.phone.id])
    shown = page.channel.view and page.channel.view["version"]
    return None if shown == due else f"it ended at version {shown}, and the match at {due}"
