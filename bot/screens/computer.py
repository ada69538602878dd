"""Choosing a level, a hint, and the review of a deal."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from bot.model.terms import Terms
from bot.screens import names
from bot.screens.actions import PlayComputerOn
from bot.screens.cards import face_text, faces_text, in_hand_order, meld_name
from bot.screens.hand import served_text
from bot.screens.screen import Screen, lines
from bot.screens.terms import terms_text
from bot.screens.words import Words
from engine.melds import meld_of
from engine.moves import Declare, Draw, Move, Play, ShowDis, SwapDis
from engine.players.levels import Level
from engine.players.reasons import purpose_of
from engine.players.review import Decision, Verdict, costliest
from engine.twins import twins_worth_playing
from engine.view import View


def levels(words: Words, terms: Terms) -> Screen:
    keyboard = [[words.button(f"level-{level}", PlayComputerOn(level, terms))] for level in Level]
    return Screen(lines(words.html("levels"), "", terms_text(words, terms)), keyboard)


def hint(words: Words, view: View, move: Move) -> Markup:
    reason = words.plain(f"purpose-{purpose_of(view, move)}")
    return words.html("hint", move=_move_text(words, view, move), reason=reason)


def review(
    words: Words,
    deal_number: int,
    opponent: str,
    decisions: Sequence[Decision],
    verdicts: Mapping[int, Verdict],
) -> Screen:
    title = words.html("review-title", deal=deal_number + 1, name=names.shown(opponent))
    worst = costliest((number, verdict.points) for number, verdict in verdicts.items())
    paragraphs = [_verdict(words, decisions[number], verdicts[number]) for number in worst]
    body = paragraphs or [words.html("review-clean")]
    return Screen(Markup("\n\n").join([title, *body, words.html("review-method")]))


def _verdict(words: Words, decision: Decision, verdict: Verdict) -> Markup:
    view = decision.view
    situation = "declaring" if view.declaring else "reply" if view.led else "lead"
    return words.html(
        "review-verdict",
        trick=view.tricks + (not view.declaring),
        situation=situation,
        led=face_text(view.led) if view.led else "",
        hand=faces_text(in_hand_order((held.card.face for held in view.hand), view.trump)),
        made=_move_text(words, view, decision.move),
        better=_move_text(words, view, verdict.better),
        points=round(verdict.points),
        exact=verdict.exact,
    )


def _move_text(words: Words, view: View, move: Move) -> str:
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
