"""Tricks 1-12 of many deals at once, for the search and the trainer. It checks no move."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Self

import numpy as np

from engine.cards import Suit
from engine.melds import Meld
from engine.players import melding
from engine.players.arrays import Array
from engine.players.numbering import (
    BEATS,
    COPIES,
    DIS,
    FACES,
    FRESH,
    MARKS,
    MELD_POINTS,
    NONE,
    PASS,
    PATTERNS,
    RANKS,
    face_points,
    patterns_of,
)
from engine.rules import Rules
from engine.tricks import EARLY_TRICKS

STOCK = 2 * EARLY_TRICKS - 1
MOVER, OTHER = 0, 1
_EVERY_FACE = np.arange(FACES, dtype=np.uint8)[:, None]
_MARK = np.array([MARKS[pattern.meld] for pattern in PATTERNS], dtype=np.uint8)


def spot(faces: Array) -> Array:
    """By face, whether it is this one."""
    return faces == _EVERY_FACE


@dataclass(slots=True, repr=False)
class Positions:
    """The last axis of every array is the deal. A first axis of two is MOVER, then OTHER."""

    hands: Array
    """Card codes by side, twin and face, or 0. The twin that has served more comes first."""
    known: Array
    """By side and face, the undeclared cards that were taken in the open."""
    played: Array
    """By side and face."""
    idle: Array
    """By side, the draws since it last won a trick."""
    declared: Array
    """By side, whether it laid a meld on winning that trick."""
    stock: Array
    """Faces, two for each trick, of which the earlier ones are gone.

    Each seat has its own card of the two, whoever wins. To players who cannot see the stock that
    is the same game, and it lets two moves be compared on the same luck.
    """
    upcard: Array
    led: Array
    tricks: Array
    declaring: Array
    seat: Array
    """The mover's."""
    margin: Array
    """The mover's points so far, less the other's."""
    points: Array
    """By face, and 0 for NONE."""
    offered: Array
    """By pattern, whether it is a meld with this trump and these rules."""
    last_card_melds: Array
    late_nine: Array
    head_trump: Array

    def __len__(self) -> int:
        return len(self.seat)

    def take(self, deals: Array) -> Self:
        """A copy of the deals with these numbers."""
        return type(self)(*(getattr(self, f.name).take(deals, axis=-1) for f in fields(self)))

    @classmethod
    def joined(cls, parts: list[Self]) -> Self:
        names = [field.name for field in fields(cls)]
        return cls(*(np.concatenate([getattr(p, name) for p in parts], axis=-1) for name in names))

    @property
    def ended(self) -> Array:
        """Where the stock is gone, and trick 13 is next."""
        return self.upcard == NONE

    @property
    def held(self) -> Array:
        """Copies by side and face."""
        cards = np.minimum(self.hands, 1)
        return cards[:, 0] + cards[:, 1]

    @property
    def last_card_taken(self) -> Array:
        return (self.tricks == EARLY_TRICKS) & self.last_card_melds

    def ready(self) -> Array:
        """By pattern, whether the mover holds it."""
        return melding.ready(self.hands[MOVER]) & self.offered

    def legal(self) -> Array:
        """By action."""
        cards = (self.hands[MOVER, 0] > 0) & ~self.declaring
        return np.vstack([cards, self.ready() & self.declaring, self.declaring])

    def advance(self, actions: Array) -> None:
        """Take an action in each deal, and go on to the next choice."""
        passing_or_melding = actions >= FACES
        if not passing_or_melding.all():
            self.play(np.minimum(actions, NONE).astype(np.uint8))
        if passing_or_melding.any():
            melds = passing_or_melding & (actions != PASS)
            self.meld(np.where(melds, actions - FACES, 0), melds)
        self.settle(passing_or_melding)

    def settle(self, done: Array) -> None:
        """Score each Dis, and draw where the winner is `done` with melds or has none."""
        if not self.declaring.any():
            return
        while (due := self.declaring & (self.hands[MOVER, :, DIS] == FRESH).any(axis=0)).any():
            swaps = due & (self.upcard % RANKS != 0)
            self.swap_dis(swaps)
            self.show_dis(due & ~swaps)
        self.draw(self.declaring & (done | ~self.ready().any(axis=0)))

    def play(self, faces: Array) -> None:
        """Of twins, the one that has served more goes. A deal given NONE stands still."""
        card, (first, second) = spot(faces), self.hands[MOVER]
        self._reveal(card & (first == FRESH))
        first[:] = first * ~card + second * card
        second *= ~card
        self.played[MOVER] += card

        leads, replies = (faces != NONE) & (self.led == NONE), (faces != NONE) & (self.led != NONE)
        deals = np.arange(len(self))
        points = (self.points[faces, deals] + self.points[self.led, deals]) * replies
        self._hand_over(leads | (replies & ~BEATS[faces, self.led]))
        self.margin += points
        self.led = np.where(leads, faces, np.where(replies, NONE, self.led))
        self.tricks += replies
        self.declaring |= replies
        self.idle[MOVER] *= ~replies
        self.declared[MOVER] &= ~replies
        self._take(MOVER, self.stock[-1], replies & self.last_card_taken, openly=True)

    def meld(self, patterns: Array, where: Array) -> None:
        """Cards that have served are used where they may be, so that their twins stay fresh."""
        needs, (first, second) = COPIES[patterns].T * where, self.hands[MOVER]
        use_first = (needs > 0) & (first & melding.BARRED[patterns] == 0)
        use_second = (needs > 1) | ((needs > 0) & ~use_first)
        has_fresh = (use_first & (first == FRESH) | use_second & (second == FRESH)).any(axis=0)
        spare = (needs > 0) & (second == FRESH) & ~has_fresh
        renewing = spare & spot(spare.argmax(axis=0))
        for twin, used in ((first, use_first & ~renewing), (second, use_second | renewing)):
            self._reveal(used & (twin == FRESH))
            twin |= used * _MARK[patterns]
        first[:], second[:] = np.maximum(first, second), np.minimum(first, second)
        self.margin += MELD_POINTS[patterns] * where
        self.declared[MOVER] |= where

    def show_dis(self, where: Array) -> None:
        first, second = self.hands[MOVER, :, DIS]
        is_first = first == FRESH
        first[where & is_first] |= MARKS[Meld.DIS]
        second[where & ~is_first] |= MARKS[Meld.DIS]
        self._score_dis(where)

    def swap_dis(self, where: Array) -> None:
        first, second = self.hands[MOVER, :, DIS]
        first[where & (second == 0)] = 0
        second[where] = 0
        self._score_dis(where)
        self._take(MOVER, self.upcard, where, openly=True)
        self.upcard[where] = DIS

    def draw(self, where: Array) -> None:
        last, deals = where & (self.tricks == EARLY_TRICKS), np.arange(len(self))
        for side in (MOVER, OTHER):
            place = np.clip(2 * self.tricks - 2 + (self.seat ^ side), 0, STOCK - 1)
            self._take(side, self.stock[place, deals], where & ~last, openly=False)
        self._take(MOVER, self.stock[-1], last & ~self.last_card_melds, openly=True)
        self._take(OTHER, self.upcard, last, openly=True)
        self.upcard[last] = NONE
        self.idle += where
        self.declaring &= ~where

    def _score_dis(self, where: Array) -> None:
        self._reveal((_EVERY_FACE == DIS) & where)
        self.margin += np.int16(Meld.DIS.points) * where

    def _take(self, side: int, faces: Array, where: Array, *, openly: bool) -> None:
        if where.any():
            card, (first, second) = spot(faces) & where, self.hands[side]
            second |= card & (first > 0)
            first |= card
            self.known[side] += card & openly

    def _reveal(self, cards: Array) -> None:
        self.known[MOVER] -= cards & (self.known[MOVER] > 0)

    def _hand_over(self, where: Array) -> None:
        """Give the turn to the other side."""
        for sides in (self.hands, self.known, self.played, self.idle, self.declared):
            difference = (sides[MOVER] ^ sides[OTHER]) * where
            sides ^= difference
        self.seat ^= where
        self.margin = np.where(where, -self.margin, self.margin)


@cache
def empty_table(trump: Suit, rules: Rules) -> Positions:
    """One deal with no card dealt, for `take` to copy."""

    def zeros(*shape: int, dtype: type = np.uint8) -> Array:
        return np.zeros((*shape, 1), dtype)

    return Positions(
        hands=zeros(2, 2, FACES),
        known=zeros(2, FACES),
        played=zeros(2, FACES),
        idle=zeros(2),
        declared=zeros(2, dtype=bool),
        stock=zeros(STOCK),
        upcard=zeros() + NONE,
        led=zeros() + NONE,
        tricks=zeros(dtype=np.int8),
        declaring=zeros(dtype=bool),
        seat=zeros(dtype=np.int8),
        margin=zeros(dtype=np.int16),
        points=np.array([*face_points(rules, late=False), 0], dtype=np.uint8)[:, None],
        offered=np.array([[pattern in patterns_of(trump, rules)] for pattern in PATTERNS]),
        last_card_melds=np.array([rules.last_card_melds]),
        late_nine=np.array([rules.late_nine], dtype=np.uint8),
        head_trump=np.array([rules.head_trump]),
    )


def add_cards(hand: Array, faces: Array) -> None:
    """Put undeclared cards, given one face a row, in a hand given by twin and face."""
    (first, second), counts = hand, spot(faces[:, None]).sum(axis=0, dtype=np.uint8)
    second |= counts + (first > 0) > 1
    first |= counts > 0
