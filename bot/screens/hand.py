"""The hand as a keyboard."""

from bot.screens.cards import FACE_UP, SUITS, face_text, meld_name, suit_order
from bot.screens.screen import Button
from bot.screens.taps import AskWhichTwin, EmptySuit, MakeMove, Tap
from bot.screens.words import Words
from engine.cards import Card, Face
from engine.melds import Meld
from engine.moves import Play
from engine.twins import twins_worth_playing
from engine.view import View

LOCKED = "✕"


def hand_rows(view: View, match_id: str) -> list[list[Button]]:
    """Always four rows, so that nothing jumps under a finger."""
    faces = sorted({held.card.face for held in view.hand}, reverse=True)
    return [
        [_card_button(view, match_id, face) for face in faces if face.suit is suit]
        or [Button(f"{SUITS[suit]} —", EmptySuit(match_id))]
        for suit in suit_order(view.trump)
    ]


def twin_rows(words: Words, view: View, match_id: str, face: Face) -> list[list[Button]]:
    """One row for each twin, named after what it was declared in."""
    return [
        [
            Button(
                f"{face_text(face)} · {served_text(words, view, card)}",
                MakeMove(match_id, view.seat, view.version, Play(card)),
            )
        ]
        for card in twins_worth_playing(view, face)
    ]


def served_text(words: Words, view: View, card: Card) -> str:
    served = dict(view.hand)[card]
    return ", ".join(meld_name(words, meld) for meld in Meld if meld in served)


def _card_button(view: View, match_id: str, face: Face) -> Button:
    twins = [held for held in view.hand if held.card.face == face]
    card, *alternatives = twins_worth_playing(view, face)
    tap: Tap = MakeMove(match_id, view.seat, view.version, Play(card))
    if alternatives:
        tap = AskWhichTwin(match_id, view.seat, view.version, card)
    label = face_text(face) + ("×2" if len(twins) > 1 else "")
    if view.my_turn and Play(card) not in view.legal:
        return Button(LOCKED + label, tap)
    mark = FACE_UP if any(held.served for held in twins) else ""
    restricted = view.my_turn and len(view.legal) < len(view.hand)
    return Button(mark + label, tap, "primary" if restricted else None)
