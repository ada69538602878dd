"""The hand as a keyboard."""

from bot.screens.actions import Action, EmptySuit, MakeMove, PickCard
from bot.screens.cards import FACE_UP, SUITS, face_text, meld_name, spoken, suit_order
from bot.screens.screen import Button
from bot.screens.table_extras import POINTER, TableExtras
from bot.screens.words import Words
from engine.cards import Card, Face, Suit
from engine.melds import Meld
from engine.moves import Play
from engine.twins import twins_worth_playing
from engine.view import View

LOCKED = "⊘"
# A label cannot be coloured, so with four colours each row starts with a dot.
_DOTS = {Suit.SPADES: "⚫", Suit.HEARTS: "🔴", Suit.DIAMONDS: "🔵", Suit.CLUBS: "🟢"}


def hand_rows(words: Words, view: View, extras: TableExtras) -> list[list[Button]]:
    """Always four rows, so that nothing jumps under a finger."""
    faces = sorted({held.card.face for held in view.hand}, reverse=True)
    preferences = extras.preferences
    rows = []
    for suit in suit_order(view.trump):
        void = words.plain("spoken-void", suit=suit) if preferences.spoken else f"{SUITS[suit]} —"
        row = [_card_button(words, view, extras, face) for face in faces if face.suit is suit]
        first, *rest = row or [Button(void, EmptySuit(extras.match_id))]
        if preferences.four_colours and not preferences.spoken:
            first = first._replace(label=_DOTS[suit] + first.label)
        rows.append([first, *rest])
    return rows


def picked_rows(words: Words, view: View, extras: TableExtras, face: Face) -> list[list[Button]]:
    """A picked card to confirm or, named after what each was declared in, its two twins."""
    twins = twins_worth_playing(view, face)
    name = spoken(words, face) if extras.preferences.spoken else face_text(face)

    def button(card: Card) -> Button:
        tap = MakeMove(extras.match_id, view.seat, view.version, Play(card))
        if len(twins) == 1:
            return Button(words.plain("button-play", card=name), tap, "success")
        return Button(f"{name} · {served_text(words, view, card)}", tap)

    return [[button(card)] for card in twins]


def served_text(words: Words, view: View, card: Card) -> str:
    served = dict(view.hand)[card]
    return ", ".join(meld_name(words, meld) for meld in Meld if meld in served)


def _card_button(words: Words, view: View, extras: TableExtras, face: Face) -> Button:
    twins = [held for held in view.hand if held.card.face == face]
    card, *alternatives = twins_worth_playing(view, face)
    play = Play(card)
    locked = view.my_turn and play not in view.legal
    face_up = any(held.served for held in twins)

    tap: Action = MakeMove(extras.match_id, view.seat, view.version, play)
    if (alternatives or extras.preferences.confirm) and not locked and not extras.lesson:
        tap = PickCard(extras.match_id, view.seat, view.version, card)
    if extras.preferences.spoken:
        label = words.plain(
            "spoken-label", card=spoken(words, face), twins=len(twins), up=face_up, locked=locked
        )
    else:
        mark = LOCKED if locked else FACE_UP if face_up else ""
        label = mark + face_text(face) + ("×2" if len(twins) > 1 else "")
    if extras.points_at(play):
        return Button(POINTER + label, tap, "success")
    one_of_few = view.my_turn and not locked and len(view.legal) < len(view.hand)
    return Button(label, tap, "primary" if one_of_few else None)
