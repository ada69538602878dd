"""Tricks 13-24 by rule of thumb, for players who have not counted the cards."""

from engine.cards import Face, Rank
from engine.tricks import beats
from engine.views.seat import View

_TRUMPS_TO_DRAW_WITH = 5


def beginner_face(view: View, faces: list[Face]) -> Face:
    """Of these legal faces, the highest plain lead, or the cheapest reply that wins."""
    plain = [face for face in faces if face.suit is not view.trump]
    if view.led is None:
        return max(plain or faces)
    return min([face for face in faces if beats(face, view.led, view.trump)] or faces)


def club_face(view: View, faces: list[Face]) -> Face:
    """One of these legal faces."""
    if view.led is None:
        return _lead(view, faces)
    winners = [face for face in faces if beats(face, view.led, view.trump)]
    # A plain ten is brought home while it can be; otherwise the cheapest card does the job.
    tens = [face for face in winners if face.rank is Rank.TEN and face.suit is not view.trump]
    return min(tens or winners or faces)


def _lead(view: View, faces: list[Face]) -> Face:
    """Cash the plain aces before they are trumped, then force out trumps with a long suit."""
    suits = [held.card.suit for held in view.hand]
    plain = [face for face in faces if face.suit is not view.trump]
    top_trump = Face(Rank.ACE, view.trump)
    if top_trump in faces and suits.count(view.trump) >= _TRUMPS_TO_DRAW_WITH:
        return top_trump
    if aces := [face for face in plain if face.rank is Rank.ACE]:
        return min(aces, key=lambda ace: suits.count(ace.suit))
    return min(plain or faces, key=lambda f: (f.rank >= Rank.TEN, -suits.count(f.suit), f.rank))
