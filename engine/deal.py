"""A deal at one moment. `legality` says which moves it allows, and `play` makes them."""

from enum import Enum, auto
from typing import NamedTuple, Self

from engine.cards import Card, Deck, Rank, Seat, Suit, other
from engine.events import DisTurnedUp, Event
from engine.melds import Held, Meld
from engine.moves import Move
from engine.rules import Rules
from engine.side import Side
from engine.tricks import EARLY_TRICKS, TRICKS

_PACKET = 3
_DEALT = 24
STOCK = 23
"""The face-down cards at first."""


class Step(Enum):
    PLAYING = auto()
    DECLARING = auto()
    MELDED = auto()
    """The trick's one meld is made; a Dis may still follow."""


class Deal(NamedTuple):
    """The whole truth of a deal. Its repr is blank, so that no card can slip into a log.

    `before_draw` is the deal as it stood before the draw, and is kept until the winner leads.
    `salt` is 32 hex digits that go into the fingerprint; a deal without one has no fingerprint.
    """

    rules: Rules
    dealer: Seat
    deck: Deck
    trump: Suit
    sides: tuple[Side, Side]
    upcard: Card | None
    stock: tuple[Card, ...]
    turn: Seat
    step: Step = Step.PLAYING
    led: Card | None = None
    tricks: int = 0
    moves: tuple[Move, ...] = ()
    events: tuple[Event, ...] = ()
    before_draw: "Deal | None" = None
    salt: str | None = None

    def __repr__(self) -> str:
        return object.__repr__(self)

    @classmethod
    def start(cls, rules: Rules, dealer: Seat, deck: Deck, salt: str | None = None) -> Self:
        """Deal twelve cards each in packets of three, non-dealer first, and turn up the next."""
        upcard = deck[_DEALT]
        dis = upcard.rank is Rank.NINE

        def side(seat: Seat) -> Side:
            deals = seat == dealer
            cards = (deck[i] for i in range(_DEALT) if i // _PACKET % 2 == deals)
            points = Meld.DIS.points if dis and deals else 0
            return Side(tuple(map(Held, sorted(cards))), meld_points=points)

        return cls(
            rules=rules,
            dealer=dealer,
            deck=deck,
            trump=upcard.suit,
            sides=(side(0), side(1)),
            upcard=upcard,
            stock=deck[_DEALT + 1 :],
            turn=other(dealer),
            events=(DisTurnedUp(dealer),) if dis else (),
            salt=salt,
        )

    @property
    def over(self) -> bool:
        return self.tricks == TRICKS

    @property
    def late(self) -> bool:
        """Whether the trick being played is one of 13-24."""
        return self.tricks >= EARLY_TRICKS and self.step is Step.PLAYING

    @property
    def mover(self) -> Side:
        return self.sides[self.turn]

    def score(self, seat: Seat) -> int:
        """Declarations plus trick points, which are rounded once the deal is over."""
        side = self.sides[seat]
        tricks = self.rules.rounded(side.trick_points) if self.over else side.trick_points
        return side.meld_points + tricks
