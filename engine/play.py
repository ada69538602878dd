"""What each move does to a deal."""

from typing import Any

from engine.cards import Card, Seat, other
from engine.deal import Deal, Step
from engine.errors import IllegalMoveError
from engine.events import (
    DisShown,
    DisSwapped,
    Drew,
    Event,
    LastCardShown,
    Melded,
    Played,
    TrickWon,
    UpcardTaken,
)
from engine.legality import refusal
from engine.melds import Meld, meld_of
from engine.moves import Declare, Draw, Move, Play, ShowDis, SwapDis
from engine.rules import LAST_TRICK_POINTS
from engine.side import Side
from engine.tricks import EARLY_TRICKS, TRICKS, beats


def apply(deal: Deal, move: Move) -> Deal:
    """The deal after the player to move makes this move. Raises IllegalMoveError."""
    if reason := refusal(deal, move):
        raise IllegalMoveError(reason)
    before_draw = deal if isinstance(move, Draw) else None
    deal = deal._replace(moves=(*deal.moves, move), before_draw=before_draw)
    match move:
        case Play(card):
            return _play(deal, card)
        case Declare(cards):
            return _declare(deal, cards)
        case ShowDis(card):
            return _record(deal, DisShown(deal.turn), deal.mover.declare([card], Meld.DIS))
        case SwapDis(card):
            return _swap(deal, card)
        case Draw():
            return _draw(deal)


def _record(deal: Deal, event: Event, side: Side, **changes: Any) -> Deal:
    """Note an event, and give its seat the side that results."""
    sides = (deal.sides[0], side) if event.seat else (side, deal.sides[1])
    return deal._replace(sides=sides, events=(*deal.events, event), **changes)


def _play(deal: Deal, card: Card) -> Deal:
    played = Played(deal.turn, card.face, face_up=bool(deal.mover.served(card)))
    side = deal.mover.give_up(card)
    if deal.led is None:
        return _record(deal, played, side, led=card, turn=other(deal.turn))
    return _take_trick(_record(deal, played, side), deal.led, card)


def _take_trick(deal: Deal, led: Card, reply: Card) -> Deal:
    leader, number = other(deal.turn), deal.tricks + 1
    winner = deal.turn if beats(reply.face, led.face, deal.trump) else leader
    points = sum(deal.rules.points(card.rank, late=deal.late) for card in (led, reply))
    side = deal.sides[winner]
    taken = side.trick_points + points + (LAST_TRICK_POINTS if number == TRICKS else 0)
    won = TrickWon(winner, number, leader, led.face, reply.face, points)
    step = Step.DECLARING if number <= EARLY_TRICKS else Step.PLAYING
    side = side._replace(trick_points=taken)
    deal = _record(deal, won, side, led=None, turn=winner, tricks=number, step=step)
    if number == EARLY_TRICKS and deal.rules.last_card_melds:
        return _take_last_card(deal)
    return deal


def _declare(deal: Deal, cards: frozenset[Card]) -> Deal:
    meld = meld_of(cards, deal.trump, deal.rules)
    assert meld is not None
    faces = tuple(sorted((card.face for card in cards), reverse=True))
    side = deal.mover.declare(cards, meld)
    return _record(deal, Melded(deal.turn, meld, faces), side, step=Step.MELDED)


def _swap(deal: Deal, dis: Card) -> Deal:
    assert deal.upcard is not None
    side = deal.mover.declare([dis], Meld.DIS).give_up(dis).take(deal.upcard, openly=True)
    return _record(deal, DisSwapped(deal.turn, deal.upcard.face), side, upcard=dis)


def _draw(deal: Deal) -> Deal:
    deal, loser = deal._replace(step=Step.PLAYING), other(deal.turn)
    if deal.tricks < EARLY_TRICKS:
        return _draw_one(_draw_one(deal, deal.turn), loser)
    if deal.stock:
        deal = _take_last_card(deal)
    assert deal.upcard is not None
    side = deal.sides[loser].take(deal.upcard, openly=True)
    return _record(deal, UpcardTaken(loser, deal.upcard.face), side, upcard=None)


def _draw_one(deal: Deal, seat: Seat) -> Deal:
    card = deal.stock[0]
    return _record(deal, Drew(seat, card.face), deal.sides[seat].take(card), stock=deal.stock[1:])


def _take_last_card(deal: Deal) -> Deal:
    [card] = deal.stock
    side = deal.mover.take(card, openly=True)
    return _record(deal, LastCardShown(deal.turn, card.face), side, stock=())
