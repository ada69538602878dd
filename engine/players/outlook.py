"""A quick estimate of an ending, for samples that cannot afford to solve it.

Each card counts by how it stands against the other hand's cards of its suit. The tables are a
least-squares fit to solved endings, by rank from the nine up, with aces worth 15.
"""

from functools import lru_cache

from engine.players.position import Position
from engine.players.terms import FACE, RANKS
from engine.rules import LAST_TRICK_POINTS

# Long: it outlasts the other hand's suit. Master: none there is higher. Guarded: it has a lower
# card beside it for each higher one there. Bare: it has too few.
_LONG, _MASTER, _GUARDED, _BARE = range(4)
_PLAIN = (
    (-2.4, -3.4, -2.8, -1.9, -0.4, -2.2),
    (0.0, 3.6, 1.2, 2.6, 11.1, 5.4),
    (-0.7, -2.5, -3.8, -2.8, -0.7, 0.0),
    (0.5, -1.6, -2.5, -2.1, -7.5, 0.0),
)
_TRUMP = (
    (-1.6, -1.8, -0.8, 0.8, 5.7, 10.9),
    (0.0, -0.3, 3.6, 2.6, 11.5, 5.1),
    (-10.4, -0.2, -0.3, -0.6, 5.8, 0.0),
    (-0.9, -1.4, -1.7, -3.2, -9.7, 0.0),
)
_LONG_FOR_EACH_TRUMP_MORE = (0.6, 1.0, 1.7, 2.2, 4.1, 4.8)
_OUTRANKS_ITS_OPPOSITE = (0.0, 1.3, 2.1, 3.1, 1.0, 10.4)
_LEAD = 5.1
_MOST_TRUMPS_MORE = 3
_FITTED_ON = 282


def outlook(position: Position) -> float:
    """The margin in trick points that the leader of trick 13 can expect from the ending."""
    terms = position.terms
    mine, theirs = _suits(position.hands[position.turn]), _suits(position.hands[1 - position.turn])
    more = len(mine[terms.trump]) - len(theirs[terms.trump])
    more = max(-_MOST_TRUMPS_MORE, min(_MOST_TRUMPS_MORE, more))
    margin = _LEAD
    for suit, (ours, others) in enumerate(zip(mine, theirs, strict=True)):
        worth, long = _holding(ours, others, suit == terms.trump)
        their_worth, their_long = _holding(others, ours, suit == terms.trump)
        # Whoever has more trumps both cashes their own long cards and ruffs the other's.
        margin += worth - their_worth + more * (long + their_long)
    return margin * (2 * sum(terms.points) + LAST_TRICK_POINTS) / _FITTED_ON


def _suits(hand: list[int]) -> list[tuple[int, ...]]:
    """The ranks held in each suit, highest first."""
    suits: list[tuple[int, ...]] = [(), (), (), ()]
    for face in sorted([card & FACE for card in hand], reverse=True):
        suits[face // RANKS] += (face % RANKS,)
    return suits


@lru_cache(maxsize=20_000)
def _holding(ranks: tuple[int, ...], against: tuple[int, ...], trump: bool) -> tuple[float, float]:
    """The worth of one hand's suit, and what its long cards add for each trump more."""
    table, worth, long = _TRUMP if trump else _PLAIN, 0.0, 0.0
    for place, rank in enumerate(ranks):
        if place >= len(against):
            worth += table[_LONG][rank]
            long += 0 if trump else _LONG_FOR_EACH_TRUMP_MORE[rank]
            continue
        higher, guards = sum(other > rank for other in against), len(ranks) - 1 - place
        worth += table[_MASTER if not higher else _GUARDED if guards >= higher else _BARE][rank]
        if rank > against[place]:
            worth += _OUTRANKS_ITS_OPPOSITE[rank]
    return worth, long
