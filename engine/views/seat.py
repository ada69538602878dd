"""What one seat may know. Screens and computer players get this and nothing else."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.cards import Face, Seat, Suit, other
from engine.deal import STOCK, Deal, Step
from engine.events import Drew, Event
from engine.match import Match
from engine.melds import Held, Served
from engine.moves import Move
from engine.rules import Rules


class FaceUp(NamedTuple):
    """One of the opponent's declared cards."""

    face: Face
    served: Served


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """Built field by field, with no link back to the deal. Pairs are indexed by seat."""

    seat: Seat
    rules: Rules
    target: int
    deal_number: int
    """Counted from 0."""
    dealer: Seat
    trump: Suit
    upcard: Face | None
    stock: int
    """Face-down cards left, not counting the upcard."""
    tricks: int
    late: bool
    led: Face | None
    turn: Seat | None
    step: Step
    legal: tuple[Move, ...]
    """Empty unless this seat is to move."""
    hand: tuple[Held, ...]
    opponent_holds: int
    opponent_face_up: tuple[FaceUp, ...]
    opponent_known: tuple[Face, ...]
    """Undeclared faces that this seat saw the opponent take and knows they still hold."""
    meld_points: tuple[int, int]
    trick_points: tuple[int, int]
    totals: tuple[int, int]
    events: tuple[Event, ...]

    @property
    def opponent(self) -> Seat:
        return other(self.seat)

    @property
    def my_turn(self) -> bool:
        return self.turn == self.seat

    @property
    def declaring(self) -> bool:
        return self.my_turn and self.step is not Step.PLAYING

    @property
    def has_melded(self) -> bool:
        """Whether the trick's one meld is made, so that only a Dis may follow."""
        return self.step is Step.MELDED

    @property
    def version(self) -> int:
        """Grows exactly when this seat sees something happen, so it gives nothing away."""
        return version_at(self.deal_number, len(self.events), self.turn)


def version_of(match: Match, seat: Seat) -> int:
    """The version of this seat's view, without the cost of building it."""
    deal = _as_seen(match.deals[-1], seat)
    # Each draw takes two cards from the stock, and the seat does not see one of them.
    unseen = (STOCK - len(deal.stock)) // 2
    return version_at(len(match.deals) - 1, len(deal.events) - unseen, match.turn)


def view_of(match: Match, seat: Seat) -> View:
    """The latest deal, as this seat sees it."""
    deal = _as_seen(match.deals[-1], seat)
    first, second = deal.sides
    theirs = deal.sides[other(seat)]
    face_up = (FaceUp(held.card.face, held.served) for held in theirs.hand if held.served)
    return View(
        seat=seat,
        rules=match.rules,
        target=match.target,
        deal_number=len(match.deals) - 1,
        dealer=deal.dealer,
        trump=deal.trump,
        upcard=deal.upcard.face if deal.upcard else None,
        stock=len(deal.stock),
        tricks=deal.tricks,
        late=deal.late,
        led=deal.led.face if deal.led else None,
        turn=match.turn,
        step=deal.step,
        legal=match.legal if match.turn == seat else (),
        hand=deal.sides[seat].hand,
        opponent_holds=len(theirs.hand),
        opponent_face_up=tuple(sorted(face_up, key=_regardless_of_copy)),
        opponent_known=theirs.known,
        meld_points=(first.meld_points, second.meld_points),
        trick_points=(first.trick_points, second.trick_points),
        totals=match.totals,
        events=_events(deal, seat),
    )


def version_at(deal_number: int, events: int, turn: Seat | None) -> int:
    # Cutting a match short is no event of the deal, but it does end the turn.
    return deal_number * 1000 + events + (turn is None)


def _events(deal: Deal, seat: Seat) -> tuple[Event, ...]:
    return tuple([e for e in deal.events if type(e) is not Drew or e.seat == seat])


def _as_seen(deal: Deal, seat: Seat) -> Deal:
    # A draw that came at once would tell the loser that the winner had nothing to declare,
    # so the loser sees it only together with the next lead.
    return deal.before_draw if deal.before_draw and seat != deal.turn else deal


def _regardless_of_copy(card: FaceUp) -> tuple[Face, list[str]]:
    return card.face, sorted(meld.code for meld in card.served)
