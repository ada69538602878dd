"""What lies face up: all that a watcher may know. No field here can hold a concealed card."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.cards import Face, Seat, Suit
from engine.deal import Deal
from engine.events import Declaration, Drew, Event, LastCardShown, Played, TrickWon, UpcardTaken
from engine.match import Match
from engine.melds import Held
from engine.rules import Rules
from engine.sheet import Sheet, sheet_of
from engine.views.recap import recap
from engine.views.seat import version_at

PublicEvent = Played | TrickWon | Declaration | LastCardShown | UpcardTaken


class Holding(NamedTuple):
    """A hand from across the table: how many cards, and those of them that are declared."""

    holds: int
    face_up: tuple[Face, ...]


@dataclass(frozen=True, slots=True, repr=False)
class PublicView:
    """Built field by field, with no link back to the deal. Pairs are indexed by seat."""

    rules: Rules
    target: int
    deal_number: int
    """Counted from 0."""
    trump: Suit
    upcard: Face | None
    stock: int
    """Face-down cards left, not counting the upcard."""
    tricks: int
    late: bool
    led: Face | None
    turn: Seat | None
    winner: Seat | None
    holdings: tuple[Holding, Holding]
    meld_points: tuple[int, int]
    trick_points: tuple[int, int]
    totals: tuple[int, int]
    events: tuple[PublicEvent, ...]

    @property
    def version(self) -> int:
        """Grows exactly when something happens in the open, or the match is cut short."""
        return version_at(self.deal_number, len(self.events), self.turn)


@dataclass(frozen=True, slots=True, repr=False)
class PublicTrick:
    """The holdings and the stock as it began; its events and points up to the next lead."""

    holdings: tuple[Holding, Holding]
    upcard: Face | None
    stock: int
    won: TrickWon
    events: tuple[PublicEvent, ...]
    points: tuple[int, int]


@dataclass(frozen=True, slots=True, repr=False)
class PublicDeal:
    """A deal that is over, with no more than a watcher saw of it at the time."""

    trump: Suit
    sheet: Sheet
    tricks: tuple[PublicTrick, ...]


def public_view(match: Match) -> PublicView:
    """The latest deal."""
    deal = _as_watched(match.deals[-1])
    first, second = deal.sides
    return PublicView(
        rules=match.rules,
        target=match.target,
        deal_number=len(match.deals) - 1,
        trump=deal.trump,
        upcard=deal.upcard.face if deal.upcard else None,
        stock=len(deal.stock),
        tricks=deal.tricks,
        late=deal.late,
        led=deal.led.face if deal.led else None,
        turn=match.turn,
        winner=match.winner,
        holdings=(_holding(first.hand), _holding(second.hand)),
        meld_points=(first.meld_points, second.meld_points),
        trick_points=(first.trick_points, second.trick_points),
        totals=match.totals,
        events=_public(deal.events),
    )


def public_deal(match: Match, deal_number: int) -> PublicDeal:
    """Raises ValueError unless the deal is disclosed."""
    watched = replace(match, deals=tuple(map(_as_watched, match.deals)))
    tricks = tuple(_tricks(watched, deal_number))
    return PublicDeal(watched.deals[deal_number].trump, sheet_of(watched, deal_number), tricks)


def _tricks(match: Match, deal_number: int) -> Iterator[PublicTrick]:
    for trick in recap(match, deal_number):
        yield PublicTrick(
            holdings=(_holding(trick.hands[0]), _holding(trick.hands[1])),
            upcard=trick.upcard,
            stock=trick.stock,
            won=trick.won,
            events=_public(trick.events),
            points=trick.points,
        )


def _as_watched(deal: Deal) -> Deal:
    # Like the trick's loser, a watcher sees the draw only together with the next lead.
    return deal.before_draw or deal


def _holding(hand: tuple[Held, ...]) -> Holding:
    return Holding(len(hand), tuple(sorted(held.card.face for held in hand if held.served)))


def _public(events: Iterable[Event]) -> tuple[PublicEvent, ...]:
    return tuple(event for event in events if not isinstance(event, Drew))
