"""The engine's moves, as changes to a fast position."""

from collections.abc import Callable, Iterable

from engine.cards import Card
from engine.melds import meld_of
from engine.moves import Declare, Draw, Move, Play, ShowDis, SwapDis
from engine.players.position import Laying, Position
from engine.players.terms import NUMBER, card_number, terms_of
from engine.view import View


def numbers(view: View, cards: Iterable[Card]) -> tuple[int, ...]:
    """Cards of this seat's hand as a position knows them, in rising order."""
    served = dict(view.hand)
    return tuple(sorted(card_number(card.face, served[card]) for card in cards))


def laying_of(view: View, move: Declare) -> Laying:
    meld, face = meld_of(move.cards, view.trump, view.rules), NUMBER[min(move.cards).face]
    patterns = terms_of(view.trump, view.rules).patterns
    pattern = next(p for p in patterns if p.meld is meld and face in p.faces)
    return Laying(pattern, numbers(view, move.cards))


def action_of(view: View, move: Move) -> Callable[[Position], None]:
    """What makes this legal move in any position that fits the view."""
    match move:
        case Play(card):
            [number] = numbers(view, [card])
            return lambda position: position.play(number)
        case Declare():
            laying = laying_of(view, move)
            return lambda position: position.meld(laying)
        case ShowDis():
            return Position.show_dis
        case SwapDis():
            return Position.swap_dis
        case Draw():
            return Position.draw
