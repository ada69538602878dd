"""Tricks 13-24, solved exactly: once the stock is gone, the unseen cards are the other hand.

A hand is packed in one integer, two bits a face. The search asks only whether the leader can take
so many points, and remembers the bounds that each answer proves.
"""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from engine.cards import Face
from engine.events import Played
from engine.players.numbering import BEATS, FACES, RANKS, SUITS, face_points, numbers
from engine.rules import LAST_TRICK_POINTS, Rules
from engine.views.seat import View

_SUIT_MASKS = tuple(4**RANKS - 1 << 2 * RANKS * suit for suit in range(SUITS))
_TRUMPS = _SUIT_MASKS[0]
_HAND_BITS = 2 * FACES
_BEATEN_BY: list[list[bool]] = BEATS.T.tolist()

_Reply = tuple[int, int, bool]
"""The card as packed, the points in the trick, and whether the reply takes it."""
_Lead = tuple[int, int, int, tuple[_Reply, ...] | None]
"""Its place in the order of trial, the face, the card as packed, and the replies in its suit."""


class Ending(NamedTuple):
    """The mover's hand, the other hand, any face led, and the points still to be taken."""

    mine: int
    theirs: int
    led: int | None
    at_stake: int


def ending_of(view: View) -> Ending:
    number, points = numbers(view.trump), face_points(view.rules, late=True)

    def packed(faces: Iterable[Face]) -> int:
        return sum(1 << 2 * number[face] for face in faces)

    mine = packed(held.card.face for held in view.hand)
    theirs = (
        2 * packed(number) - mine - packed(e.face for e in view.events if isinstance(e, Played))
    )
    left = sum(points[face] * (mine + theirs >> 2 * face & 3) for face in range(FACES))
    led = number[view.led] if view.led else None
    return Ending(mine, theirs, led, LAST_TRICK_POINTS + left + (0 if led is None else points[led]))


def final_margin(view: View, ending: Ending, taken: int) -> int:
    """What the mover ends the deal ahead by, on taking so many of the points at stake."""
    mine, theirs = (
        view.meld_points[seat] + view.rules.rounded(view.trick_points[seat] + more)
        for seat, more in ((view.seat, taken), (view.opponent, ending.at_stake - taken))
    )
    return mine - theirs


def _faces(hand: int, suits: Iterable[int] = range(SUITS)) -> list[int]:
    return [f for s in suits for f in range(RANKS * s, RANKS * s + RANKS) if hand >> 2 * f & 3]


class Solver:
    """What it proves of one ending shortens the work on any other of the same deal."""

    def __init__(self, rules: Rules) -> None:
        self._points, self._head_trump = face_points(rules, late=True), rules.head_trump
        self._bounds: dict[int, tuple[int, int, _Lead | None]] = {}
        self._sure_points: dict[int, tuple[int, int]] = {}
        self._suit_leads: dict[int, list[_Lead]] = {}
        self._void_replies: dict[int, tuple[_Reply, ...]] = {}

    def best(self, ending: Ending, faces: list[int], at_least: int = 0) -> int:
        """Of these legal faces, the one that takes most, or the first if none beats `at_least`."""
        low, high, stride = at_least, ending.at_stake, 1 if at_least else ending.at_stake
        while low < high and len(faces) > 1:
            need, most = min((low + high + 1) // 2, low + stride), low
            for face in faces:
                bound = self._after(ending, face, need)
                if bound >= need:
                    # The faces before it fell short of what it is sure of.
                    low, faces, stride = bound, faces[faces.index(face) :], 4 * stride
                    break
                most = max(most, bound)
            else:
                high = most
        return faces[0]

    def points(self, ending: Ending, face: int) -> int:
        """What the mover takes by playing this legal face, if both then play perfectly."""
        low, high = 0, ending.at_stake
        while low < high:
            need = (low + high + 1) // 2
            bound = self._after(ending, face, need)
            low, high = (bound, high) if bound >= need else (low, bound)
        return low

    def _after(self, ending: Ending, face: int, need: int) -> int:
        """Like `_search`, for the mover's points once this face is played."""
        mine, theirs, led, total = ending
        if led is not None:
            reply = self._reply(led, face)
            return total - self._trick(theirs, mine, (reply,), total, total - need + 1)
        mine -= 1 << 2 * face
        return self._trick(mine, theirs, self._replies(face, mine, theirs), total, need)

    def _search(self, mine: int, theirs: int, total: int, need: int) -> int:
        """A bound on the leader's points: a floor if it reaches `need`, and otherwise a ceiling."""
        key = mine << _HAND_BITS | theirs
        if known := self._bounds.get(key):
            low, high, favourite = known
        else:
            trumps = (mine & _TRUMPS) << 2 * RANKS | theirs & _TRUMPS
            low, lost = self._sure_points.get(trumps) or self._count_sure_points(trumps)
            high, favourite = total - lost, None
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
        most = low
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

    def _count_sure_points(self, trumps: int) -> tuple[int, int]:
        """For each side, the points of its trumps that the other can neither beat nor tie."""
        mine, theirs = divmod(trumps, 4**RANKS)
        ours, others = (
            sum(self._points[f] * (hand >> 2 * f & 3) for f in range(RANKS) if not rival >> 2 * f)
            for hand, rival in ((mine, theirs), (theirs, mine))
        )
        self._sure_points[trumps] = ours, others
        return ours, others

    def _list_leads(self, pair: int, mine: int, theirs: int) -> list[_Lead]:
        """The leads in one suit. Sure winners are tried first, and then the cheapest losers."""
        leads = []
        for face in _faces(mine):
            card, points = 1 << 2 * face, self._points[face]
            trump = face < RANKS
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
        if hand & _TRUMPS:
            leader, hand = leader & _TRUMPS, hand & _TRUMPS
        key = (leader << _HAND_BITS | hand) << 5 | led
        replies = self._void_replies.get(key)
        if replies is None:
            replies = self._void_replies[key] = self._replies(led, leader, hand)
        return replies

    def _replies(self, led: int, leader: int, hand: int) -> tuple[_Reply, ...]:
        """The legal replies worth trying, the likeliest first."""
        beats = _BEATEN_BY[led]
        faces = _faces(hand, [led // RANKS]) or _faces(hand, [0]) or _faces(hand)
        if self._head_trump and led < RANKS:
            faces = [face for face in faces if beats[face]] or faces

        # Cards that no card of the leader's tells apart differ only in points, so it is never
        # worse to win with the richest of them, or to lose with the poorest.
        winners, losers = [], []
        for (wins, *_), equals in groupby(faces, key=lambda face: _power(face, beats, leader)):
            if wins:
                winners.append(max(equals, key=self._points.__getitem__))
            else:
                losers.append(min(equals, key=self._points.__getitem__))
        losers.sort(key=self._points.__getitem__)
        return tuple(self._reply(led, face) for face in winners + losers)

    def _reply(self, led: int, face: int) -> _Reply:
        return 1 << 2 * face, self._points[led] + self._points[face], _BEATEN_BY[led][face]


def _power(face: int, beats: list[bool], rival: int) -> tuple[bool, int, int, int]:
    """Whether a face wins this trick, its suit, and the rival's cards under it and up to it."""
    suit = rival & _SUIT_MASKS[face // RANKS]
    return beats[face], face // RANKS, suit % 4**face, suit % 4 ** (face + 1)
