"""A seat's table, built from its view alone."""

from bot.chat.screens.matches.declaring import meld_in, offers, titles_of, twins_used
from bot.chat.screens.matches.hand import served_text
from bot.chat.screens.matches.table_extras import TableExtras
from bot.web.views.felt import felt
from bot.web.views.text import Json, in_order, plain
from bot.wording import names
from bot.wording.cards import in_hand_order
from bot.wording.news import headline, news, since_last_trick
from bot.wording.notes import notes_for
from bot.wording.words import Words
from engine.events import Drew, LastCardShown, UpcardTaken
from engine.moves import Declare, Draw, Move, ShowDis, SwapDis
from engine.views.seat import View


def table(words: Words, view: View, extras: TableExtras) -> Json:
    """All but the match's result."""
    name, over, latest = names.short(extras.opponent), view.turn is None, since_last_trick(view)
    taken = (e for e in latest if isinstance(e, Drew | LastCardShown | UpcardTaken))
    pointed = extras.lesson.move if extras.lesson else extras.hint
    return felt(words, view, view.seat) | {
        "id": extras.match_id,
        "my_turn": view.my_turn,
        "hand": in_order((held.card for held in view.hand), view.trump),
        "legal": list(map(str, view.legal)),
        "declared": {
            str(held.card): served_text(words, view, held.card) for held in view.hand if held.served
        },
        "offers": _offers(words, view) if view.declaring else [],
        "pointed": str(pointed) if pointed and view.my_turn else None,
        "hints": extras.hints and not over,
        "drawn": next((str(event.face) for event in taken if event.seat == view.seat), None),
        "opponent": _opponent(words, view, extras, name),
        "headline": "" if over else plain(headline(words, view, name)),
        "news": list(map(plain, news(words, view, name))),
        "notes": []
        if over
        else [
            {"kind": kind, "text": plain(text)}
            for kind, text in notes_for(words, view, extras, name).items()
        ],
        "can": [] if over else _can(view, extras),
        "questions": {} if over else _questions(words, extras, name),
        "result": None,
        "settings": {
            "four_colours": extras.preferences.four_colours,
            "confirm": extras.preferences.confirm,
        },
    }


def _offers(words: Words, view: View) -> list[Json]:
    def offer(move: Move) -> Json:
        assert isinstance(move, Declare | ShowDis | SwapDis)
        return {
            "move": str(move),
            "label": titles_of(words, view, move)[0],
            "points": meld_in(view, move).points,
            "cards": in_order(move.cards if isinstance(move, Declare) else [move.card], view.trump),
            "note": twins_used(words, view, move) if isinstance(move, Declare) else "",
        }

    label = words.plain("button-pass", more=view.has_melded)
    passing = {"move": str(Draw()), "label": label, "points": 0, "cards": [], "note": ""}
    return [*map(offer, offers(view)), passing]


def _opponent(words: Words, view: View, extras: TableExtras, name: str) -> Json:
    face_up = (card.face for card in view.opponent_face_up)
    return {
        "name": words.name(name),
        "kind": "tutor"
        if extras.against_tutor
        else "computer"
        if extras.against_computer
        else "person",
        "here": extras.opponent_in_app,
        "holds": view.opponent_holds,
        "face_up": list(map(str, in_hand_order(face_up, view.trump))),
        "known": list(map(str, in_hand_order(view.opponent_known, view.trump))),
    }


def _can(view: View, extras: TableExtras) -> list[str]:
    offered = {
        "hint": extras.hints and view.my_turn,
        "remarks": extras.with_a_person,
        "nudge": extras.with_a_person and not view.my_turn,
        "resign": True,
        "call-off": extras.may_call_off or extras.may_claim,
        "claim": extras.may_claim,
    }
    return [action for action, on_offer in offered.items() if on_offer]


def _questions(words: Words, extras: TableExtras, name: str) -> Json:
    resigning = "practice-question" if extras.practice else "question-resign"
    questions = {"resign": words.plain(resigning, name=name)}
    if extras.may_call_off or extras.may_claim:
        questions["call-off"] = words.plain("question-call-off")
    if extras.may_claim:
        questions["claim"] = plain(words.html("claim-question", name=name))
    return questions
