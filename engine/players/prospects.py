"""The melds that a hand holds, and those it may still make."""

from itertools import product
from typing import NamedTuple

from engine.players.position import NO_CARD, Laying, Position
from engine.players.stages import Stage
from engine.players.terms import ALL_FACES, FACE, Terms, bits


class Prospects(NamedTuple):
    """`worth` is what each pattern promises, and `spare` the places that two cards can fill.

    `best` is the points of the richest meld ready to declare, `queued` those of the other ready
    ones, and `hopes` the worth of all that still lack a card.
    """

    worth: list[float]
    spare: int
    best: int
    queued: int
    hopes: float


def unseen_by_mover(position: Position, face_up: list[int], *, remembers: bool) -> list[int]:
    """The copies of each face that the mover might still draw, given the opponent's face-up cards.

    A player who does not remember goes by the table alone, and may wait for a card that is gone.
    """
    if remembers:
        unseen = position.out[position.turn][:]
    else:
        unseen = [2] * len(ALL_FACES)
        for card in position.hands[position.turn]:
            unseen[card & FACE] -= 1
        if position.led != NO_CARD:
            unseen[position.led] -= 1
    unseen[position.upcard] -= 1
    for card in face_up:
        unseen[card & FACE] -= 1
    return unseen


def prospects(
    terms: Terms, stage: Stage, hand: list[int], upcard: int, unseen: list[int]
) -> Prospects:
    roles, dis, place_faces, odds = terms.roles, terms.dis, terms.place_faces, stage.odds
    filled = spare = fresh = 0
    for card in hand:
        # The Dis stands for the upcard, which it buys in time to be melded.
        places = roles[upcard if card == dis else card]
        spare |= filled & places
        filled |= places
        if card <= FACE:
            fresh |= places
    filled |= (spare & terms.doubled) << 2
    worth, best, ready, hopes, empty = [], 0, 0, 0.0, ~filled
    for places, points, by_gap in stage.patterns:
        missing, value = places & empty, 0.0
        if not missing:
            if places & fresh:
                value, best, ready = by_gap[0], max(best, points), ready + points
        elif missing != places:
            gaps = bits(missing)
            value = by_gap[len(gaps)]
            for place in gaps:
                value *= odds[unseen[place_faces[place]]]
            hopes += value
        worth.append(value)
    return Prospects(worth, spare & ~terms.doubled, best, ready - best, hopes)


def threat(position: Position, face_up: list[int], unseen: list[int]) -> float:
    """The meld points that the opponent may be holding, judged by their face-up cards."""
    terms, roles, shown = position.terms, position.terms.roles, 0
    for card in face_up:
        shown |= roles[card]
    hidden = len(position.hands[1 - position.turn]) - len(face_up)
    chance = hidden / (hidden + len(position.stock))
    odds, place_faces, total = (0.0, chance, chance * (2 - chance)), terms.place_faces, 0.0
    # Late in the stock most melds lack a card that is gone, and need no arithmetic.
    gone = 0
    for face, copies in enumerate(unseen):
        if not copies:
            gone |= roles[face]
    hidden_places = ~shown
    gone = gone & hidden_places | terms.doubled
    for _, points, _, places, _ in terms.patterns:
        if not places & gone and (missing := places & hidden_places):
            value: float = points
            for place in bits(missing):
                value *= odds[unseen[place_faces[place]]]
            total += value
    return total


def layings(position: Position) -> list[Laying]:
    """Every meld that the mover could declare, twins apart where their pasts differ."""
    terms, hand, filled = position.terms, position.hands[position.turn], 0
    roles = terms.roles
    for card in hand:
        filled |= roles[card]
    filled |= (filled & terms.doubled) << 2
    found, empty = [], ~filled
    for pattern in terms.patterns:
        if pattern.places & empty:
            continue
        able = sorted({card for card in hand if roles[card] & pattern.places})
        twins = ([card for card in able if card & FACE == face] for face in pattern.faces)
        for cards in product(*twins):
            if min(cards) <= FACE and all(cards.count(c) <= hand.count(c) for c in cards):
                found.append(Laying(pattern, tuple(sorted(cards))))
    return found
