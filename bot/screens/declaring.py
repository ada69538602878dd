"""The declaring step's buttons."""

from collections import Counter

from bot.screens.actions import MakeMove
from bot.screens.cards import FACE_UP, SUITS, capitalised, face_text, meld_name
from bot.screens.hand import served_text
from bot.screens.screen import Button
from bot.screens.table_extras import POINTER, TableExtras
from bot.screens.words import Words
from engine.melds import Meld, meld_of
from engine.moves import Declare, Draw, Move, ShowDis, SwapDis
from engine.twins import distinct_moves
from engine.view import View


def declaring_rows(words: Words, view: View, extras: TableExtras) -> list[list[Button]]:
    """Full-width buttons, best first, and passing last."""
    moves = [move for move in distinct_moves(view) if not isinstance(move, Draw)]
    moves.sort(key=lambda move: -_meld(view, move).points)
    titles = Counter(_title(words, view, move) for move in moves)

    def button(label: str, move: Move) -> Button:
        tap = MakeMove(extras.match_id, view.seat, view.version, move)
        if extras.points_at(move):
            label = f"{POINTER} {label}"
        return Button(label, tap, None if isinstance(move, Draw) else "success")

    rows = []
    for move in moves:
        title = _title(words, view, move)
        if titles[title] > 1 and isinstance(move, Declare):
            title += f" · {_twins_used(words, view, move)}"
        rows.append([button(f"+{_meld(view, move).points} {title}", move)])
    passing = words.plain("button-pass", more=view.has_melded)
    return [*rows, [button(passing, Draw())]]


def _meld(view: View, move: Move) -> Meld:
    meld = meld_of(move.cards, view.trump, view.rules) if isinstance(move, Declare) else None
    return meld or Meld.DIS


def _title(words: Words, view: View, move: Move) -> str:
    if isinstance(move, SwapDis) and view.upcard:
        return words.plain("button-swap-dis", card=face_text(view.upcard))
    if isinstance(move, ShowDis):
        return words.plain("button-show-dis")
    meld = _meld(view, move)
    name = capitalised(meld_name(words, meld))
    if meld is Meld.COMMON_MARRIAGE and isinstance(move, Declare):
        return f"{name} {SUITS[max(move.cards).suit]}"
    return name


def _twins_used(words: Words, view: View, move: Declare) -> str:
    """Tell apart two ways to make one meld, by the cards that are held twice."""
    served = dict(view.hand)
    parts = []
    for card in sorted(move.cards, reverse=True):
        twin = card._replace(copy=3 - card.copy)
        if twin not in served or served[twin] == served[card]:
            continue
        text = (FACE_UP if served[card] else "") + face_text(card.face)
        both_declared = served[card] and served[twin]
        parts.append(f"{text} ({served_text(words, view, card)})" if both_declared else text)
    return " ".join(parts)
