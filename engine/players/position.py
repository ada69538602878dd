"""Tricks 1-12 on small integers, changed in place. It checks nothing: callers play legally."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.melds import Meld
from engine.players.terms import FACE, MARK, RANKS, Pattern, Terms
from engine.tricks import EARLY_TRICKS

NO_CARD = -1
_DIS_MARK = MARK[Meld.DIS]
_DIS_POINTS = Meld.DIS.points


class Laying(NamedTuple):
    """A meld and the cards that make it."""

    pattern: Pattern
    cards: tuple[int, ...]


@dataclass(slots=True)
class Position:
    """One way that the cards may lie. Pairs are indexed by seat, and the stock's top is its end.

    `out` counts, for each seat and face, the copies which that seat neither holds nor saw played.
    `passed` is the seat that won the last trick and drew without laying a meld.
    """

    terms: Terms
    hands: tuple[list[int], list[int]]
    out: tuple[list[int], list[int]]
    stock: list[int]
    upcard: int
    scores: list[int]
    tricks: int
    turn: int
    led: int = NO_CARD
    declaring: bool = False
    melded: bool = False
    passed: int | None = None

    def copy(self) -> "Position":
        return Position(
            self.terms,
            (self.hands[0][:], self.hands[1][:]),
            (self.out[0][:], self.out[1][:]),
            self.stock[:],
            self.upcard,
            self.scores[:],
            self.tricks,
            self.turn,
            self.led,
            self.declaring,
            self.melded,
            self.passed,
        )

    @property
    def may_swap(self) -> bool:
        return self.upcard % RANKS != 0

    def play(self, card: int) -> None:
        seat, face, led, terms = self.turn, card & FACE, self.led, self.terms
        self.hands[seat].remove(card)
        self.out[1 - seat][face] -= 1
        if led == NO_CARD:
            self.led, self.turn = face, 1 - seat
            return
        self.turn = winner = seat if terms.beats[led][face] else 1 - seat
        self.scores[winner] += terms.points[led] + terms.points[face]
        self.led, self.declaring, self.passed = NO_CARD, True, None
        self.tricks += 1
        if self.tricks == EARLY_TRICKS and terms.rules.last_card_melds:
            self._take(winner, self.stock.pop())

    def meld(self, laying: Laying) -> None:
        hand = self.hands[self.turn]
        for card in laying.cards:
            hand[hand.index(card)] = card | laying.pattern.mark
        self.scores[self.turn] += laying.pattern.points
        self.melded = True

    def show_dis(self) -> None:
        hand = self.hands[self.turn]
        hand[hand.index(self.terms.dis)] |= _DIS_MARK
        self.scores[self.turn] += _DIS_POINTS

    def swap_dis(self) -> None:
        seat, dis = self.turn, self.terms.dis
        self.hands[seat].remove(dis)
        self.out[seat][dis] += 1
        self._take(seat, self.upcard)
        self.upcard = dis
        self.scores[seat] += _DIS_POINTS

    def draw(self) -> None:
        winner, loser = self.turn, 1 - self.turn
        self.passed = None if self.melded else winner
        self.declaring = self.melded = False
        if self.stock:
            self._take(winner, self.stock.pop())
        if self.stock:
            self._take(loser, self.stock.pop())
        else:
            self._take(loser, self.upcard)
            self.upcard = NO_CARD

    def _take(self, seat: int, face: int) -> None:
        self.hands[seat].append(face)
        self.out[seat][face] -= 1
