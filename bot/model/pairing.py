"""Who meets whom in a tournament, and who is ahead. Entrants are numbered by lot."""

from collections import Counter
from typing import NamedTuple

from bot.model.tournament import Format, Pairing, Tournament

_WIN, _DRAW = 2, 1

Sides = tuple[int | None, int | None]


class TableLine(NamedTuple):
    """Of a round robin's table. `margin` is in card points, over the matches played out."""

    entrant: int
    points: int
    margin: int


def rounds_of(tournament: Tournament) -> int:
    size = len(tournament.entrants)
    return (size - 1).bit_length() if tournament.format is Format.KNOCKOUT else size - 1 + size % 2


def boards_in(tournament: Tournament, round_number: int) -> int:
    if tournament.format is Format.KNOCKOUT:
        return 1 << (rounds_of(tournament) - round_number)
    return (len(tournament.entrants) + 1) // 2


def next_round(tournament: Tournament) -> list[Pairing]:
    """For a tournament whose current round is decided."""
    size, number = len(tournament.entrants), tournament.round + 1
    if tournament.format is Format.ROUND_ROBIN:
        pairs = _rotated(size, number)
    else:
        left = [each.winner for each in tournament.of_round(number - 1)] or _bracket(size)
        pairs = list(zip(left[::2], left[1::2], strict=True))
    return [Pairing(number, board, sides) for board, sides in enumerate(pairs)]


def table(tournament: Tournament) -> list[TableLine]:
    """By points, then points against those level, then margin, then lot. The withdrawn go last."""
    numbers = range(len(tournament.entrants))
    points, among_equals, margin = Counter[int](), Counter[int](), Counter[int]()
    sides = [
        (pairing, seat, entrant, opponent)
        for pairing in tournament.pairings
        for seat, entrant in enumerate(pairing.sides)
        if entrant is not None and (opponent := pairing.against(entrant)) is not None
    ]
    for pairing, seat, entrant, _ in sides:
        points[entrant] += _points(pairing, entrant)
        if pairing.outcome == "played":
            margin[entrant] += pairing.points[seat] - pairing.points[1 - seat]
    for pairing, _, entrant, opponent in sides:
        if points[entrant] == points[opponent]:
            among_equals[entrant] += _points(pairing, entrant)

    def order(n: int) -> tuple[int, ...]:
        return tournament.entrants[n].withdrawn, -points[n], -among_equals[n], -margin[n], n

    return [TableLine(n, points[n], margin[n]) for n in sorted(numbers, key=order)]


def winner_of(tournament: Tournament) -> int | None:
    """Of a finished tournament. None if nobody stayed to its end."""
    if tournament.format is Format.KNOCKOUT:
        return tournament.pairings[-1].winner
    first = table(tournament)[0].entrant
    return None if tournament.entrants[first].withdrawn else first


def _points(pairing: Pairing, entrant: int) -> int:
    drawn = pairing.outcome == "played" and pairing.winner is None
    return _DRAW if drawn else _WIN * (pairing.winner == entrant)


def _rotated(size: int, round_number: int) -> list[Sides]:
    """The circle method: one chair stays, and with an odd number it is the empty one."""
    turning = size - 1 + size % 2
    facing_it = round_number - 1
    pairs: list[Sides] = [
        ((facing_it + step) % turning, (facing_it - step) % turning)
        for step in range(1, (turning + 1) // 2)
    ]
    return [*pairs, (facing_it, None if size % 2 else turning)]


def _bracket(size: int) -> list[int | None]:
    """The usual seeding, which spreads the byes and never sets one against another."""
    places = [0]
    while len(places) < size:
        places = [each for place in places for each in (place, 2 * len(places) - 1 - place)]
    return [place if place < size else None for place in places]
