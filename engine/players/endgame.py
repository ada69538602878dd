"""Tricks 13-24, solved exactly: once the stock is gone, the unseen cards are the other hand.

A hand is packed in one integer, two bits a face. The search asks only whether the leader can take
so many points, and remembers the bounds that each answer proves.
"""

from collections.abc import Iterable
from itertools import groupby

from engine.players.position import NO_CARD
from engine.players.terms import FACE, RANKS, Terms
from engine.rules import LAST_TRICK_POINTS

_SUIT_MASKS = tuple(4**RANKS - 1 << 2 * RANKS * suit for suit in range(4))
_HAND_BITS = 8 * RANKS

_Reply = tuple[int, int, bool]
"""The card as packed, the points in the trick, and whether the reply takes it."""
_Lead = tuple[int, int, int, tuple[_Reply, ...] | None]
"""Its place in the order of trial, the face, the card as packed, and the replies in its suit."""


def packed(cards: Iterable[int]) -> int:
    return sum(1 << 2 * (card & FACE) for card in cards)


def _faces(hand: int, suits: Iterable[int] = range(4)) -> list[int]:
    return [f for s in suits for f in range(RANKS * s, RANKS * s + RANKS) if hand >> 2 * f & 3]


class Ending:
    """The mover's choice in one ending. Points are those of the tricks not yet taken."""

    def __init__(self, terms: Terms, mine: list[int], theirs: list[int], led: int) -> None:
        self._terms, self._mine, self._theirs, self._led = terms, packed(mine), packed(theirs), led
        cards = mine + theirs + ([] if led == NO_CARD else [led])
        self.at_stake = LAST_TRICK_POINTS + sum(terms.late_points[c & FACE] for c in cards)
        self._bounds: dict[int, tuple[int, int, _Lead | None]] = {}
        self._suit_leads: dict[int, list[_Lead]] = {}
        self._void_replies: dict[int, tuple[_Reply, ...]] = {}

    def best(self, faces: list[int]) -> int:
        """The one of these legal faces that takes the most points."""
        faces = faces[:]
        low, high = 0, self.at_stake
        while low < high and len(faces) > 1:
            need, most = (low + high + 1) // 2, low
            for face in faces:
                bound = self._after(face, need)
                if bound >= need:
                    # The faces before it fell short of what it is sure of.
                    low, faces = bound, faces[faces.index(face) :]
                    break
                most = max(most, bound)
            else:
                high = most
        return faces[0]

    def points(self, face: int) -> int:
        """What the mover takes by playing this legal face, if both then play perfectly."""
        low, high = 0, self.at_stake
        while low < high:
            need = (low + high + 1) // 2
            bound = self._after(face, need)
            low, high = (bound, high) if bound >= need else (low, bound)
        return low

    def _after(self, face: int, need: int) -> int:
        """Like `_search`, for the mover's points once this face is played."""
        mine, theirs, total = self._mine - (1 << 2 * face), self._theirs, self.at_stake
        if self._led != NO_CARD:
            reply = self._reply(self._led, face)
            return total - self._trick(theirs, self._mine, (reply,), total, total - need + 1)
        return self._trick(mine, theirs, self._replies(face, mine, theirs), total, need)

    def _search(self, mine: int, theirs: int, total: int, need: int) -> int:
        """A bound on the leader's points: a floor if it reaches `need`, and otherwise a ceiling."""
        key = mine << _HAND_BITS | theirs
        low, high, favourite = self._bounds.get(key) or (0, total, None)
        if low >= need:
            return low
        if high < need:
            return high
        leads: list[_Lead] = []
        for suit in _SUIT_MASKS:
            if held := mine & suit:
                pair = held << _HAND_BITS | theirs & suit
                leads += self._suit_leads.get(pair) or self._list_leads(pair, held, theirs & suit)
        leads.sort()
        if favourite:
            leads.remove(favourite)
            leads.insert(0, favourite)
        most = 0
        for lead in leads:
            _, face, card, replies = lead
            replies = replies or self._replies_when_void(face, mine - card, theirs)
            bound = self._trick(mine - card, theirs, replies, total, need)
            if bound >= need:
                self._bounds[key] = bound, high, lead
                return bound
            if bound > most:
                most = bound
        self._bounds[key] = low, most, favourite
        return most

    def _trick(
        self, mine: int, theirs: int, replies: tuple[_Reply, ...], total: int, need: int
    ) -> int:
        """The same bound, with the leader's card already on the table."""
        least = total
        for card, points, wins in replies:
            rest = total - points
            if not mine:
                return 0 if wins else total
            if not wins:
                bound = points
                if points < need:
                    bound += self._search(mine, theirs - card, rest, need - points)
            elif rest < need:
                return rest
            else:
                bound = rest - self._search(theirs - card, mine, rest, rest - need + 1)
            if bound < need:
                return bound
            if bound < least:
                least = bound
        return least

    def _list_leads(self, pair: int, mine: int, theirs: int) -> list[_Lead]:
        """The leads in one suit. Sure winners are tried first, and then the cheapest losers."""
        leads = []
        for face in _faces(mine):
            card, points = 1 << 2 * face, self._terms.late_points[face]
            trump = face // RANKS == self._terms.trump
            replies = self._replies(face, mine - card, theirs) if theirs else None
            if replies is None:
                place = 20 + points if trump else points - 10
            elif replies[0][2]:
                place = replies[0][1] + 5 * trump
            else:
                place = -20 - replies[0][1] + points + 10 * trump
            leads.append((place, face, card, replies))
        self._suit_leads[pair] = leads
        return leads

    def _replies_when_void(self, led: int, leader: int, hand: int) -> tuple[_Reply, ...]:
        trumps = _SUIT_MASKS[self._terms.trump]
        if hand & trumps:
            leader, hand = leader & trumps, hand & trumps
        key = (leader << _HAND_BITS | hand) << 5 | led
        replies = self._void_replies.get(key)
        if replies is None:
            replies = self._void_replies[key] = self._replies(led, leader, hand)
        return replies

    def _replies(self, led: int, leader: int, hand: int) -> tuple[_Reply, ...]:
        """The legal replies worth trying, the likeliest first."""
        terms, beats = self._terms, self._terms.beats[led]
        faces = _faces(hand, [led // RANKS]) or _faces(hand, [terms.trump]) or _faces(hand)
        if terms.rules.head_trump and led // RANKS == terms.trump:
            faces = [face for face in faces if beats[face]] or faces

        # Cards that no card of the leader's tells apart differ only in points, so it is never
        # worse to win with the richest of them, or to lose with the poorest.
        winners, losers = [], []
        for (wins, *_), equals in groupby(faces, key=lambda face: _power(face, beats, leader)):
            if wins:
                winners.append(max(equals, key=terms.late_points.__getitem__))
            else:
                losers.append(min(equals, key=terms.late_points.__getitem__))
        losers.sort(key=terms.late_points.__getitem__)
        return tuple(self._reply(led, face) for face in winners + losers)

    def _reply(self, led: int, face: int) -> _Reply:
        points = self._terms.late_points
        return 1 << 2 * face, points[led] + points[face], self._terms.beats[led][face]


def _power(face: int, beats: tuple[bool, ...], rival: int) -> tuple[bool, int, int, int]:
    """Whether a face wins this trick, its suit, and the rival's cards under it and up to it."""
    suit = rival & _SUIT_MASKS[face // RANKS]
    return beats[face], face // RANKS, suit % 4**face, suit % 4 ** (face + 1)
