"""The one definition of a legal move."""

from collections.abc import Iterator

from engine.cards import PACK, Card, Face, Rank
from engine.deal import Deal, Step
from engine.errors import Reason
from engine.melds import combinations, meld_of, reuse_refusal
from engine.moves import Declare, Draw, Move, Play, ShowDis, SwapDis
from engine.tricks import late_reply_refusal

_PLAYS = {card: Play(card) for card in PACK}


def refusal(deal: Deal, move: Move) -> Reason | None:
    """The rule that this move breaks, or None if the player to move may make it."""
    if deal.over:
        return Reason.DEAL_OVER
    if deal.step is Step.PLAYING:
        return _play_refusal(deal, move.card) if isinstance(move, Play) else Reason.NOT_DECLARING
    match move:
        case Play():
            return Reason.MUST_DRAW
        case Declare(cards):
            return _meld_refusal(deal, cards)
        case ShowDis(card):
            return _dis_refusal(deal, card)
        case SwapDis(card):
            nine_up = deal.upcard is not None and deal.upcard.rank is Rank.NINE
            return _dis_refusal(deal, card) or (Reason.UPCARD_IS_NINE if nine_up else None)
        case Draw():
            return None


def legal_moves(deal: Deal) -> tuple[Move, ...]:
    """Every move that `refusal` lets through, twins separately."""
    if deal.step is Step.PLAYING and not (deal.over or (deal.late and deal.led)):
        return tuple([_PLAYS[held.card] for held in deal.mover.hand])  # No rule can refuse one.
    return tuple(move for move in _candidates(deal) if refusal(deal, move) is None)


def _candidates(deal: Deal) -> Iterator[Move]:
    cards = deal.mover.cards
    if deal.step is Step.PLAYING:
        yield from map(Play, cards)
        return
    yield from map(Declare, combinations(cards, deal.trump, deal.rules))
    for card in cards:
        if card.rank is Rank.NINE:
            yield SwapDis(card)
            yield ShowDis(card)
    yield Draw()


def _play_refusal(deal: Deal, card: Card) -> Reason | None:
    if deal.mover.served(card) is None:
        return Reason.CARD_NOT_HELD
    if deal.led is None or not deal.late:
        return None
    hand = [held.card.face for held in deal.mover.hand]
    return late_reply_refusal(card.face, deal.led.face, hand, deal.trump, deal.rules)


def _meld_refusal(deal: Deal, cards: frozenset[Card]) -> Reason | None:
    histories = [held.served for held in deal.mover.hand if held.card in cards]
    if len(histories) < len(cards):
        return Reason.CARD_NOT_HELD
    meld = meld_of(cards, deal.trump, deal.rules)
    if meld is None:
        return Reason.NOT_A_MELD
    if deal.step is Step.MELDED:
        return Reason.ONE_MELD_A_TRICK
    return reuse_refusal(histories, meld)


def _dis_refusal(deal: Deal, card: Card) -> Reason | None:
    served = deal.mover.served(card)
    if served is None:
        return Reason.CARD_NOT_HELD
    if card.face != Face(Rank.NINE, deal.trump):
        return Reason.NOT_A_DIS
    return Reason.DIS_ALREADY_SCORED if served else None
