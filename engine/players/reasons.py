"""What a suggested move is for, in terms that a hint can put in one line."""

from enum import StrEnum, auto

from engine.cards import Face, Rank
from engine.melds import combinations, meld_of, reuse_refusal
from engine.moves import Declare, Draw, Move, Play, ShowDis, SwapDis
from engine.tricks import beats
from engine.twins import distinct_moves
from engine.view import View

_RICH = 10


class Purpose(StrEnum):
    FORCED = auto()
    SCORE = auto()
    SWAP = auto()
    WAIT = auto()
    TAKE_TO_DECLARE = auto()
    TAKE_POINTS = auto()
    TAKE_THE_LEAD = auto()
    LET_GO = auto()
    SPARE = auto()
    LEAD_TO_DECLARE = auto()
    LEAD_LOW = auto()
    LEAD_HIGH = auto()
    ENDING = auto()


def purpose_of(view: View, move: Move) -> Purpose:
    """A true description of the move in its position, whichever way it was found."""
    match move:
        case Declare() | ShowDis():
            return Purpose.SCORE
        case SwapDis():
            return Purpose.SWAP
        case Draw():
            return Purpose.WAIT
    if len(distinct_moves(view)) == 1:
        return Purpose.FORCED
    if view.late:
        return Purpose.ENDING
    face = move.card.face
    if view.led is None:
        if face.suit is not view.trump and face.rank < Rank.TEN:
            return Purpose.LEAD_LOW
        return Purpose.LEAD_TO_DECLARE if _could_declare_after(view, move) else Purpose.LEAD_HIGH
    if not beats(face, view.led, view.trump):
        could_win = any(beats(held.card.face, view.led, view.trump) for held in view.hand)
        return Purpose.LET_GO if could_win else Purpose.SPARE
    if _could_declare_after(view, move):
        return Purpose.TAKE_TO_DECLARE
    points = sum(view.rules.points(card.rank, late=False) for card in (face, view.led))
    return Purpose.TAKE_POINTS if points >= _RICH else Purpose.TAKE_THE_LEAD


def _could_declare_after(view: View, play: Play) -> bool:
    left = {card: served for card, served in view.hand if card != play.card}
    dis = Face(Rank.NINE, view.trump)
    if any(card.face == dis and not served for card, served in left.items()):
        return True
    for cards in combinations(left, view.trump, view.rules):
        meld = meld_of(cards, view.trump, view.rules)
        if meld and reuse_refusal([left[card] for card in cards], meld) is None:
            return True
    return False
