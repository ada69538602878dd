"""Who meets whom in a tournament, and who is ahead. Entrants are numbered by lot."""

from collections import Counter
from typing import NamedTuple

from bot.model.tournaments.tournament import Format, Pairing, Tournament

_WIN, _DRAW = 2, 1

Sides = tuple[int | None, int | None]


class TableLine(NamedTuple):
    """Of a round robin's table. Those whom no tie-break parts share a `place`."""

    entrant: int
    points: int
    place: int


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
    """By points, then points against those level, then fewest matches given up.

    The withdrawn go last. Card points do not count, or resigning would change them.
    """
    points, among_equals, given_up = Counter[int](), Counter[int](), Counter[int]()
    sides = [
        (pairing, entrant, opponent)
        for pairing in tournament.pairings
        for entrant in pairing.sides
        if entrant is not None and (opponent := pairing.against(entrant)) is not None
    ]
    for pairing, entrant, _ in sides:
        points[entrant] += _points(pairing, entrant)
        given_up[entrant] += pairing.given_up_by(entrant)
    for pairing, entrant, opponent in sides:
        if points[entrant] == points[opponent]:
            among_equals[entrant] += _points(pairing, entrant)
    ranks = [
        (entrant.withdrawn, -points[n], -among_equals[n], given_up[n])
        for n, entrant in enumerate(tournament.entrants)
    ]
    lines = (
        TableLine(n, points[n], 1 + sum(r < rank for r in ranks)) for n, rank in enumerate(ranks)
    )
    return sorted(lines, key=lambda line: line.place)


def winners_of(tournament: Tournament) -> list[int]:
    """Of a finished tournament. There is none unless somebody who scored stayed to its end."""
    if tournament.format is Format.KNOCKOUT:
        return [winner for winner in [tournament.pairings[-1].winner] if winner is not None]
    first = (line.entrant for line in table(tournament) if line.place == 1 and line.points)
    return [number for number in first if not tournament.entrants[number].withdrawn]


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
