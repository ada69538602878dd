"""What speaks for a move, and against another, as facts that the player can check on the table."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import islice
from typing import NamedTuple

from engine.cards import Card, Face, Rank
from engine.melds import Held, Meld, may_serve, meld_of, shapes
from engine.moves import Declare, Draw, Move, Play, ShowDis, SwapDis
from engine.players.prospects import Prospect, one_short, opponent_may_hold, ready, unseen, without
from engine.tricks import beats, late_reply_refusal
from engine.views.seat import View

RICH = 10
"""The points from which a card is worth guarding."""
_TOLD = 2


class Kind(StrEnum):
    """The catalogues say what each one claims."""

    FORCED = auto()
    SCORES = auto()
    STILL_TO_COME = auto()
    BUYS_UPCARD = auto()
    STAYS_HIDDEN = auto()
    SURE_LEAD = auto()
    ONLY_A_TRUMP = auto()
    COSTS_A_CARD = auto()
    COSTS_A_CARD_OR_TRUMP = auto()
    CHEAP_LEAD = auto()
    FORCES_A_TRUMP = auto()
    TAKES = auto()
    CANNOT_WIN = auto()
    LETS_GO = auto()
    THEN_DECLARE = auto()
    WINS_TO_DECLARE = auto()
    STOPS_DECLARING = auto()
    HAS_A_TWIN = auto()
    HAS_SCORED = auto()
    FITS_NO_MELD = auto()
    KEEPS = auto()
    AWAITS = auto()
    BEST_ENDING = auto()
    # Against a move.
    PASSES_OVER = auto()
    BREAKS = auto()
    GIVES_UP = auto()
    LEADS_INTO = auto()
    GIVES_AWAY = auto()
    SPENDS_A_TRUMP = auto()
    SPENDS_A_HIGH_CARD = auto()


class Reason(NamedTuple):
    kind: Kind
    faces: tuple[Face, ...] = ()
    meld: Meld | None = None
    points: int = 0


def reasons_for(view: View, move: Move) -> list[Reason]:
    """One or two facts. From trick 13 the move must be the solver's, for one says so."""
    match move:
        case Play(card):
            found = _for_a_card(view, card)
        case Declare(cards):
            found = _for_a_meld(view, cards)
        case ShowDis() | SwapDis():
            found = _for_a_dis(view, move)
        case Draw():
            found = iter([Reason(Kind.STAYS_HIDDEN)])
    return list(islice(found, _TOLD))


def about(kind: Kind, prospect: Prospect) -> Reason:
    return Reason(kind, prospect.lacking or prospect.faces, prospect.meld, prospect.meld.points)


def worth(view: View, *faces: Face) -> int:
    return sum(view.rules.points(face.rank, late=view.late) for face in faces)


def beaters(view: View, lead: Face, hand: set[Face]) -> list[Face]:
    """The faces of this hand that may be played to a lead and beat it, highest first."""
    if view.late:
        hand = {f for f in hand if not late_reply_refusal(f, lead, hand, view.trump, view.rules)}
    return sorted((face for face in hand if beats(face, lead, view.trump)), reverse=True)


def _for_a_meld(view: View, cards: frozenset[Card]) -> Iterator[Reason]:
    meld = meld_of(cards, view.trump, view.rules)
    assert meld is not None
    yield Reason(Kind.SCORES, points=meld.points)
    after = [Held(card, served | {meld} if card in cards else served) for card, served in view.hand]
    if view.stock > 1:
        yield from (about(Kind.STILL_TO_COME, each) for each in ready(view, after))


def _for_a_dis(view: View, move: ShowDis | SwapDis) -> Iterator[Reason]:
    hand = without(view, move.card)
    if isinstance(move, SwapDis) and view.upcard:
        yield Reason(Kind.BUYS_UPCARD, (view.upcard,), points=Meld.DIS.points)
        hand.append(Held(Card(view.upcard, copy=0)))
    else:
        yield Reason(Kind.SCORES, points=Meld.DIS.points)
    if not view.has_melded:
        yield from (about(Kind.THEN_DECLARE, each) for each in ready(view, hand))


def _for_a_card(view: View, card: Card) -> Iterator[Reason]:
    if len({move.card.face for move in view.legal if isinstance(move, Play)}) == 1:
        yield Reason(Kind.FORCED)
        return
    first = _for_a_reply(view, card.face, view.led) if view.led else _for_a_lead(view, card.face)
    yield first
    if view.late:
        yield Reason(Kind.BEST_ENDING)
    elif first.kind in (Kind.CHEAP_LEAD, Kind.CANNOT_WIN, Kind.LETS_GO):
        yield from _for_parting_with(view, card)
    else:
        sure = first.kind in (Kind.TAKES, Kind.SURE_LEAD)
        kind = Kind.THEN_DECLARE if sure else Kind.WINS_TO_DECLARE
        yield from (about(kind, each) for each in ready(view, without(view, card)))
        yield Reason(Kind.STOPS_DECLARING)


def _for_a_reply(view: View, face: Face, led: Face) -> Reason:
    if beats(face, led, view.trump):
        return Reason(Kind.TAKES, points=worth(view, face, led))
    winners = beaters(view, led, {held.card.face for held in view.hand})
    if not winners:
        return Reason(Kind.CANNOT_WIN)
    return Reason(Kind.LETS_GO, (min(winners, key=lambda f: (f.suit is view.trump, f.rank)),))


def _for_a_lead(view: View, face: Face) -> Reason:
    rivals = beaters(view, face, opponent_may_hold(view))
    in_suit = tuple(rival for rival in rivals if rival.suit is face.suit)
    if not rivals:
        return Reason(Kind.SURE_LEAD)
    if view.late and not in_suit:
        return Reason(Kind.FORCES_A_TRUMP)
    if worth(view, face) < RICH and face.suit is not view.trump:
        return Reason(Kind.CHEAP_LEAD, points=worth(view, face))
    if not in_suit:
        return Reason(Kind.ONLY_A_TRUMP)
    return Reason(
        Kind.COSTS_A_CARD_OR_TRUMP if rivals != [*in_suit] else Kind.COSTS_A_CARD, in_suit
    )


def _for_parting_with(view: View, card: Card) -> Iterator[Reason]:
    served, kept = dict(view.hand)[card], without(view, card)
    if all(_fits_no_meld(view, held) for held in view.hand if held.card.face == card.face):
        yield Reason(Kind.FITS_NO_MELD, (card.face,))
    if any(held.card.face == card.face and not held.served for held in kept):
        yield Reason(Kind.HAS_A_TWIN, (card.face,))
    if served:
        yield Reason(Kind.HAS_SCORED, (card.face,))
    if view.stock > 1:
        yield from (about(Kind.KEEPS, each) for each in ready(view, kept))
    # A meld that lacks the very card being played is no reason to play it.
    awaited = (each for each in one_short(view, kept) if each.lacking != (card.face,))
    yield from (about(Kind.AWAITS, each) for each in awaited)


def _fits_no_meld(view: View, held: Held) -> bool:
    """Whether every meld that it could serve in lacks a card that is out of reach."""
    if held.card.face == Face(Rank.NINE, view.trump):
        return bool(held.served)
    to_come = unseen(view) + Counter([view.upcard] if view.upcard else [])
    for shape, meld in shapes(view.trump, view.rules).items():
        usable = Counter(card.face for card, served in view.hand if may_serve(served, meld))
        fits = held.card.face in shape and may_serve(held.served, meld)
        if fits and Counter(shape) <= usable + to_come:
            return False
    return True
