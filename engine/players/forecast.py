"""How a finished deal stood after each trick, with both hands open."""

from collections import Counter
from itertools import accumulate

import numpy as np

from engine.cards import Seat, other
from engine.deal import Deal, Step
from engine.match import Match
from engine.players.endgame import Solver, ending_of, final_margin
from engine.players.judgement import trained
from engine.players.numbering import numbers
from engine.players.positions import Positions
from engine.players.worlds import by_action, laid_out, position_of
from engine.views.seat import view_of


def forecast(deal: Deal, seat: Seat, solver: Solver) -> list[int]:
    """The margin that the seat could expect as the deal began, and after each of its tricks.

    It is the critic's estimate while there is a stock, and then exact for perfect play.
    """
    if not deal.over:
        raise ValueError("the deal is not over")
    dealt = Match(deal.rules).deal(deal.dealer, deal.deck)
    stood = accumulate(deal.moves[:-1], Match.apply, initial=dealt)
    leads = [m for m in stood if m.deals[0].step is Step.PLAYING and m.deals[0].led is None]
    early = Positions.joined([open_position(lead) for lead in leads if not lead.deals[0].late])
    estimates = trained().margins(early) * (-1 if seat else 1)
    exact = [_solved(lead, seat, solver) for lead in reversed(leads) if lead.deals[0].late]
    return [
        *map(round, estimates.tolist()),
        *reversed(exact),
        deal.score(seat) - deal.score(other(seat)),
    ]


def open_position(match: Match) -> Positions:
    """The position of the player to move, with every card where it truly is."""
    deal = match.deals[-1]
    view, number = view_of(match, deal.turn), numbers(deal.trump)
    hidden = Counter(held.card.face for held in deal.sides[view.opponent].hand if not held.served)
    faces = [*(hidden - Counter(view.opponent_known)).elements(), *(c.face for c in deal.stock)]
    return laid_out(position_of(view), np.array([number[f] for f in faces], np.uint8)[:, None])


def _solved(match: Match, seat: Seat, solver: Solver) -> int:
    view = view_of(match, match.deals[-1].turn)
    ending = ending_of(view)
    most = solver.points(ending, solver.best(ending, list(by_action(view))))
    return final_margin(view, ending, most) * (1 if view.seat == seat else -1)
