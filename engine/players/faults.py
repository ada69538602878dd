"""What speaks against a move, where a better one is known."""

from collections.abc import Iterator

from engine.cards import Card
from engine.moves import Draw, Move, Play
from engine.players.prospects import one_short, opponent_holds, ready, without
from engine.players.reasons import RICH, Kind, Reason, about, beaters, worth
from engine.tricks import beats
from engine.views.seat import View


def fault_of(view: View, made: Move, better: Move) -> Reason | None:
    """The plainest fact that is true of the one and not of the other, if there is any."""
    if isinstance(made, Play) and isinstance(better, Play):
        return next(_of_a_card(view, made.card, better.card), None)
    if isinstance(made, Draw):
        waiting = (p for p in ready(view, view.hand) if not view.has_melded or len(p.faces) == 1)
        return next((about(Kind.PASSES_OVER, each) for each in waiting), None)
    return None


def _of_a_card(view: View, made: Card, better: Card) -> Iterator[Reason]:
    # After trick 12 only its winner can still declare.
    may_win = beats(better.face, view.led, view.trump) if view.led else True
    if view.stock > 1 or (may_win and not view.late):
        left, kept = without(view, made), without(view, better)
        for kind, find in ((Kind.BREAKS, ready), (Kind.GIVES_UP, one_short)):
            still = {each[:2] for each in ready(view, left) + find(view, left)}
            yield from (about(kind, each) for each in find(view, kept) if each[:2] not in still)
    richer = worth(view, made.face) > worth(view, better.face)
    if view.led is None:
        theirs = opponent_holds(view)
        rivals = [
            face
            for face in beaters(view, made.face, theirs)
            if view.late or (face.suit is made.suit and worth(view, made.face) >= RICH)
        ]
        if rivals and not beaters(view, better.face, theirs):
            yield Reason(Kind.LEADS_INTO, (rivals[-1],))
    elif not beats(made.face, view.led, view.trump):
        points = worth(view, made.face, view.led)
        if points and (richer or beats(better.face, view.led, view.trump)):
            yield Reason(Kind.GIVES_AWAY, points=points)
    if made.suit is view.trump and better.suit is not view.trump:
        yield Reason(Kind.SPENDS_A_TRUMP)
    if richer and worth(view, made.face) >= RICH and made.rank > better.rank:
        yield Reason(Kind.SPENDS_A_HIGH_CARD)
