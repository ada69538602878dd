"""The search of `engine.players.endgame`, compiled, to solve endings by the hundred thousand."""

import numpy as np
from numba import njit

from engine.players.arrays import Array
from engine.players.numbering import FACES, RANKS, SUITS
from engine.players.positions import Positions
from engine.rules import LAST_TRICK_POINTS
from engine.tricks import EARLY_TRICKS

_SUIT_BITS = 2 * RANKS
_SUIT = 2**_SUIT_BITS - 1
_TABLE_BITS = 16
_NO_LEAD = 31


def solved_margins(at: Positions, guesses: Array) -> Array:
    """What the leader of trick 13 gains on the other side. A good guess shortens the search."""
    held = at.held.astype(np.int64)
    hands = (held << 2 * np.arange(FACES)[:, None]).sum(axis=1)
    points = at.points[:FACES].astype(np.int64)
    points[::RANKS] = at.late_nine
    totals = (held * points).sum(axis=(0, 1)) + LAST_TRICK_POINTS
    firsts = np.rint((totals + guesses) / 2).astype(np.int64)
    tricks = held[0].sum(axis=0)
    taken = _solve_all(hands, tricks, points.T.copy(), at.head_trump, totals, firsts)
    return 2 * taken - totals


@njit(nogil=True)
def _solve_all(
    hands: Array, tricks: Array, points: Array, heads: Array, totals: Array, guesses: Array
) -> Array:
    taken = np.zeros_like(totals)
    table = np.zeros((2**_TABLE_BITS, 2), np.int64)
    lists = np.zeros((EARLY_TRICKS + 1, 2, EARLY_TRICKS), np.int64)
    for deal, total in enumerate(totals):
        table[:] = 0
        mine, theirs, values = hands[0, deal], hands[1, deal], points[deal]
        low, high, need, stride = 0, total, guesses[deal], 4
        while low < high:
            need = min(max(need, low + 1), high)
            bound = _search(
                mine, theirs, total, need, tricks[deal], values, heads[deal], table, lists
            )
            if bound >= need:
                low, need = bound, bound + stride
            else:
                high, need = bound, bound - stride + 1
            if low > 0 and high < total:
                need = (low + high + 1) // 2
            stride *= 2
        taken[deal] = low
    return taken


@njit(inline="always")
def _sure(mine: int, theirs: int, points: Array) -> int:
    """The points of the trumps that nothing of the other side's can beat or tie."""
    sure = 0
    for face in range(RANKS - 1, -1, -1):
        if theirs >> 2 * face & 3:
            break
        sure += (mine >> 2 * face & 3) * points[face]
    return sure


@njit(inline="always")
def _insert(ordered: Array, count: int, item: int) -> int:
    place = count
    while place and ordered[place - 1] > item:
        ordered[place] = ordered[place - 1]
        place -= 1
    ordered[place] = item
    return count + 1


@njit(inline="always")
def _list_leads(mine: int, theirs: int, first: int, points: Array, leads: Array) -> int:
    """Sure winners come first, and then the cheapest losers."""
    count = 0
    for suit in range(SUITS):
        rivals, top, poorest = theirs >> _SUIT_BITS * suit & _SUIT, -1, 99
        for rank in range(RANKS):
            if rivals >> 2 * rank & 3:
                top, poorest = rank, min(poorest, points[rank])
        for rank in range(RANKS):
            face = RANKS * suit + rank
            if mine >> 2 * face & 3:
                if face == first:
                    place = -99
                elif not rivals:
                    place = points[rank] + (20 if suit == 0 else -10)
                elif top > rank:
                    place = points[rank] + points[top] + 5 * (suit == 0)
                else:
                    place = -20 - poorest + 10 * (suit == 0)
                count = _insert(leads, count, place << 5 | face)
    return count


@njit(inline="always")
def _list_replies(led: int, leader: int, hand: int, points: Array, head: bool, out: Array) -> int:
    """Each is a face, with 32 added if it wins. Winners come first, and then the poorest."""
    start = led - led % RANKS
    stop = start + RANKS
    if not hand >> 2 * start & _SUIT:
        start, stop = 0, RANKS if hand & _SUIT else FACES
    elif head and led < RANKS and (hand & _SUIT) >> 2 * led + 2:
        start = led + 1
    count, kept, kept_wins = 0, -1, False
    for face in range(start, stop + 1):
        held = face < stop and hand >> 2 * face & 3 > 0
        if face < stop and not held:
            continue
        wins = face > led if face // RANKS == led // RANKS else face < RANKS
        if kept >= 0:
            # Of cards that none of the leader's tells apart, one is enough to try.
            between = leader >> 2 * kept & (1 << 2 * (face - kept) + 2) - 1
            if held and wins == kept_wins and face // RANKS == kept // RANKS and not between:
                if (points[face] > points[kept]) == wins:
                    kept = face
                continue
            place = -points[kept] if kept_wins else 20 + points[kept]
            count = _insert(out, count, place << 6 | 32 * kept_wins | kept)
        kept, kept_wins = face, wins
    return count


@njit("int64(int64, int64, int64, int64, int64, int64[::1], boolean, int64[:,::1], int64[:,:,::1])")
def _search(
    mine: int,
    theirs: int,
    total: int,
    need: int,
    left: int,
    points: Array,
    head: bool,
    table: Array,
    lists: Array,
) -> int:
    """A bound on the leader's points: a floor if it reaches `need`, and otherwise a ceiling."""
    # Each row holds both hands in its two words, with the bounds and the best lead above them.
    slot = (mine * 0x2545F4914F6CDD1D + theirs * 0x1B03738712FAD5C9) >> 64 - _TABLE_BITS
    first, second, hand_bits = table[slot, 0], table[slot, 1], 2**48 - 1
    if first & hand_bits == mine and second & hand_bits == theirs:
        low, high, favourite = first >> 48, second >> 48 & 511, second >> 57
    else:
        low, high = _sure(mine, theirs, points), total - _sure(theirs, mine, points)
        favourite = _NO_LEAD
    if low >= need:
        return low
    if high < need:
        return high
    most = low
    for lead in range(_list_leads(mine, theirs, favourite, points, lists[left, 0])):
        led = lists[left, 0, lead] & 31
        kept, least = mine - (1 << 2 * led), total
        for reply in range(_list_replies(led, kept, theirs, points, head, lists[left, 1])):
            face, wins = lists[left, 1, reply] & 31, lists[left, 1, reply] & 32
            trick, others = points[led] + points[face], theirs - (1 << 2 * face)
            rest = total - trick
            if left == 1:
                bound = 0 if wins else total
            elif wins:
                bound = rest - _search(
                    others, kept, rest, rest - need + 1, left - 1, points, head, table, lists
                )
            else:
                bound = trick + _search(
                    kept, others, rest, need - trick, left - 1, points, head, table, lists
                )
            least = min(least, bound)
            if least < need:
                break
        most = max(most, least)
        if most >= need:
            favourite = led
            break
    low, high = (most, high) if most >= need else (low, most)
    table[slot, 0], table[slot, 1] = mine | low << 48, theirs | high << 48 | favourite << 57
    return most
