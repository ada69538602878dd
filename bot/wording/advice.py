"""A move in words, with what speaks for it or against it."""

from bot.wording.cards import capitalised, face_text, faces_text, meld_name, served_text
from bot.wording.words import Phrase, Wording, phrase
from engine.melds import meld_of
from engine.moves import Declare, Draw, Move, Play, ShowDis, SwapDis
from engine.players.faults import fault_of
from engine.players.reasons import Kind, Reason, reasons_for
from engine.players.review import Mistake
from engine.views.seat import View
from engine.views.twins import twins_worth_playing

_MELD_KEPT = (Kind.KEEPS, Kind.AWAITS)


def hint(words: Wording, view: View, move: Move) -> Phrase:
    why = _why(words, view, reasons_for(view, move))
    return phrase("hint", move=capitalised(_move_text(words, view, move)), reason=why)


def mistake_lines(words: Wording, mistake: Mistake) -> list[Phrase]:
    """The move made, the better one, and the cost."""
    _, view, made, verdict = mistake
    chosen = _move_text(words, view, made)
    if fault := fault_of(view, made, verdict.better):
        first = phrase("review-made-fault", move=chosen, reason=_reason_text(words, view, fault))
    else:
        first = phrase("review-made", move=chosen)
    # A meld that only the better move keeps is the fault above. One that both keep is no reason.
    reasons = [r for r in reasons_for(view, verdict.better) if r.kind not in _MELD_KEPT]
    better, why = _move_text(words, view, verdict.better), _why(words, view, reasons)
    return [
        first,
        phrase("review-better", move=better, reason=why),
        phrase("review-cost", points=round(verdict.points), exact=verdict.exact),
    ]


def _why(words: Wording, view: View, reasons: list[Reason]) -> str:
    return "; ".join(_reason_text(words, view, reason) for reason in reasons)


def _reason_text(words: Wording, view: View, reason: Reason) -> str:
    kind, faces, meld, points = reason
    name = meld_name(words, meld) if meld else ""
    cards, either = faces_text(faces), words.either(map(face_text, reversed(faces)))
    held = any(each.card.face in faces for each in view.hand)
    named = {"cards": cards, "either": either, "meld": name}
    return words.plain(f"reason-{kind}", points=points, held=held, **named)


def _move_text(words: Wording, view: View, move: Move) -> str:
    match move:
        case Play(card) if len(twins_worth_playing(view, card.face)) > 1:
            return f"{face_text(card.face)} · {served_text(words, view, card)}"
        case Play(card):
            return face_text(card.face)
        case Declare(cards):
            meld = meld_of(cards, view.trump, view.rules)
            assert meld is not None
            faces = faces_text(sorted((card.face for card in cards), reverse=True))
            return f"{meld_name(words, meld)} ({faces})"
        case ShowDis():
            return words.plain("move-show-dis")
        case SwapDis():
            return words.plain("move-swap-dis")
        case Draw():
            return words.plain("move-pass")
