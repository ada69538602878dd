"""A match: one deal, or as many as it takes to reach a target."""

from dataclasses import dataclass, replace
from typing import Self

from engine.cards import Deck, Seat, other
from engine.deal import Deal
from engine.errors import IllegalMoveError, Reason
from engine.legality import legal_moves
from engine.moves import Move
from engine.play import apply
from engine.rules import Rules


@dataclass(frozen=True, slots=True, repr=False)
class Match:
    """Target 0 means one deal.

    A match may be cut short in one of three ways: `resigned` is the seat that gave up, `forfeited`
    the seat that stayed silent and lost to a claim, and a match `called_off` has no winner.
    """

    rules: Rules
    target: int = 0
    deals: tuple[Deal, ...] = ()
    resigned: Seat | None = None
    forfeited: Seat | None = None
    called_off: bool = False

    @property
    def cut_short(self) -> bool:
        """Whether the match ended otherwise than by the cards."""
        return self.resigned is not None or self.forfeited is not None or self.called_off

    @property
    def totals(self) -> tuple[int, int]:
        """Points so far, the deal in progress included."""
        return sum([d.score(0) for d in self.deals]), sum([d.score(1) for d in self.deals])

    @property
    def over(self) -> bool:
        if self.cut_short:
            return True
        if not self.deals or not self.deals[-1].over:
            return False
        low, high = sorted(self.totals)
        return self.target == 0 or (high >= self.target and high > low)

    @property
    def winner(self) -> Seat | None:
        """None while the match goes on, after a draw, and once it is called off."""
        if self.resigned is not None:
            return other(self.resigned)
        if self.forfeited is not None:
            return other(self.forfeited)
        if not self.over or self.called_off:
            return None
        first, second = self.totals
        return None if first == second else 0 if first > second else 1

    @property
    def turn(self) -> Seat | None:
        """None between deals and at the end."""
        playing = self.deals and not self.deals[-1].over and not self.cut_short
        return self.deals[-1].turn if playing else None

    @property
    def legal(self) -> tuple[Move, ...]:
        return () if self.turn is None else legal_moves(self.deals[-1])

    def deal(self, dealer: Seat, deck: Deck, salt: str | None = None) -> Self:
        """Start the next deal. Raises IllegalMoveError."""
        self._check_not_over()
        if self.turn is not None:
            raise IllegalMoveError(Reason.DEAL_UNFINISHED)
        if self.deals and self.deals[-1].dealer == dealer:
            raise IllegalMoveError(Reason.REPEATED_DEALER)
        return replace(self, deals=(*self.deals, Deal.start(self.rules, dealer, deck, salt)))

    def apply(self, move: Move) -> Self:
        """Make a move for the player whose turn it is. Raises IllegalMoveError."""
        if self.turn is None:
            raise IllegalMoveError(Reason.MATCH_OVER if self.over else Reason.DEAL_OVER)
        return replace(self, deals=(*self.deals[:-1], apply(self.deals[-1], move)))

    def resign(self, seat: Seat) -> Self:
        self._check_not_over()
        return replace(self, resigned=seat)

    def forfeit(self, seat: Seat) -> Self:
        """End the match against the seat that stayed silent. Raises IllegalMoveError."""
        self._check_not_over()
        return replace(self, forfeited=seat)

    def call_off(self) -> Self:
        """End the match with no winner. Raises IllegalMoveError."""
        self._check_not_over()
        return replace(self, called_off=True)

    def _check_not_over(self) -> None:
        if self.over:
            raise IllegalMoveError(Reason.MATCH_OVER)
