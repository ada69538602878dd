"""The three levels of play."""

from enum import StrEnum
from random import Random

from engine.moves import Declare, Draw, Move, Play, ShowDis, SwapDis
from engine.players.actions import laying_of, numbers
from engine.players.beginner import beginner_card
from engine.players.club_ending import club_ending_face
from engine.players.heuristic import laying_worth, rate_cards
from engine.players.search import ending_of, race
from engine.players.terms import ALL_FACES, FACE, NUMBER
from engine.players.weights import CLUB, EXPERT
from engine.players.worlds import Worlds
from engine.twins import distinct_moves
from engine.view import View

_TRICKS_BEFORE_SEARCH = 5
"""Earlier, so much is still to be drawn that samples do no better than the rules of thumb."""


class Level(StrEnum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"


def choose(view: View, level: Level, seed: int = 0) -> Move:
    """One of `view.legal`. The same knowledge, level and seed give the same move."""
    moves = distinct_moves(view)
    if not moves:
        raise ValueError("this seat is not to move")
    if len(moves) == 1:
        return moves[0]
    if view.declaring:
        return _declaration(view, level, moves)
    # Keyed and ordered by face and past, so that copy numbers cannot sway the choice.
    by_card = {numbers(view, [move.card])[0]: move for move in moves if isinstance(move, Play)}
    cards = sorted(by_card)
    if level is Level.BEGINNER:
        return by_card[beginner_card(Worlds(view).any(), cards)]
    if view.late:
        by_face = {card & FACE: by_card[card] for card in cards}
        return by_face[_late_face(view, level, sorted(by_face))]
    rated = rate_cards(Worlds(view).any(), EXPERT if level is Level.EXPERT else CLUB)
    ratings: dict[Move, float] = {by_card[card]: rated[card] for card in cards}
    if level is Level.EXPERT and view.tricks >= _TRICKS_BEFORE_SEARCH:
        return race(view, ratings, Random(f"{seed} {view.tricks}"))
    return max(ratings, key=ratings.__getitem__)


def _late_face(view: View, level: Level, faces: list[int]) -> int:
    if level is Level.EXPERT:
        return ending_of(view).best(faces)
    return NUMBER[club_ending_face(view, [ALL_FACES[face] for face in faces])]


def _declaration(view: View, level: Level, moves: list[Move]) -> Move:
    """The Dis comes first, since the card that it buys may complete a meld."""
    for kind in (SwapDis, ShowDis):
        if dis := next((move for move in moves if isinstance(move, kind)), None):
            return dis
    melds = {laying_of(view, move): move for move in moves if isinstance(move, Declare)}
    if not melds:
        return Draw()
    options = sorted(melds, key=lambda laying: laying.cards)
    if level is Level.BEGINNER:
        return melds[max(options, key=lambda laying: laying.pattern.points)]
    position, style = Worlds(view).any(), EXPERT if level is Level.EXPERT else CLUB
    return melds[max(options, key=lambda laying: laying_worth(position, style, laying))]
