"""The declarations on offer, in words."""

from bot.wording.cards import SUITS, capitalised, face_text, faces_text, meld_name, served_text
from bot.wording.words import Wording
from engine.melds import Meld, meld_of
from engine.moves import Declare, Draw, Move, ShowDis, SwapDis
from engine.views.seat import View
from engine.views.twins import distinct_moves


def offers(view: View) -> list[Move]:
    """The declarations worth choosing between, best first."""
    moves = (move for move in distinct_moves(view) if not isinstance(move, Draw))
    return sorted(moves, key=lambda move: -meld_in(view, move).points)


def meld_in(view: View, move: Move) -> Meld:
    meld = meld_of(move.cards, view.trump, view.rules) if isinstance(move, Declare) else None
    return meld or Meld.DIS


def titles_of(words: Wording, view: View, move: Move) -> list[str]:
    """Its name in full, then shorter ones."""
    if isinstance(move, SwapDis) and view.upcard:
        full = words.plain("button-swap-dis-for", card=face_text(view.upcard))
        return [full, words.plain("button-swap-dis"), words.plain("button-swap")]
    if isinstance(move, ShowDis):
        return [words.plain("button-show-dis"), words.plain("button-show")]
    assert isinstance(move, Declare)
    meld, faces = meld_in(view, move), sorted((card.face for card in move.cards), reverse=True)
    name = capitalised(meld_name(words, meld))
    shortest = words.plain("button-meld", meld=meld.code, cards=faces_text(faces))
    if meld is Meld.COMMON_MARRIAGE:
        suit = SUITS[faces[0].suit]
        return [f"{name} {suit}", words.plain("button-marriage", suit=suit), shortest]
    return [name, shortest]


def twins_used(words: Wording, view: View, move: Declare) -> str:
    """Which copy it takes of each card that is held twice, where the copies' pasts differ."""
    served = dict(view.hand)
    parts = []
    for card in sorted(move.cards, reverse=True):
        twin = card._replace(copy=3 - card.copy)
        if twin in served and served[twin] != served[card]:
            past = served_text(words, view, card)
            parts.append(
                words.plain("table-twin-used", card=face_text(card.face), new=not past, melds=past)
            )
    return "; ".join(parts)
