"""Judging a finished deal's decisions, each on what its player could see at the time."""

from dataclasses import replace
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from engine.cards import Seat
from engine.deal import Deal
from engine.match import Match
from engine.moves import Declare, Move, Play, ShowDis, SwapDis
from engine.players import search
from engine.players.endgame import Solver, ending_of, final_margin
from engine.players.forecast import forecast
from engine.players.levels import Level, chance_for, choose, ratings
from engine.players.worlds import action_of, by_action
from engine.tricks import EARLY_TRICKS, TRICKS
from engine.views.seat import View, view_of
from engine.views.twins import alike, distinct_moves

STAGES = (range(1, 7), range(7, EARLY_TRICKS + 1), range(EARLY_TRICKS + 1, TRICKS + 1))
"""The tricks that are judged in one go."""
LEAST_COST = 5
"""In points. A smaller loss is not worth a player's attention."""
_SAMPLES, _AHEAD = 256, 2
_STANDARD_ERRORS = 2.5
"""A deal has some fifteen sampled decisions, so each needs more than the usual two."""


class Decision(NamedTuple):
    view: View
    move: Move


class Verdict(NamedTuple):
    """`points` is how much `better` gains on the move made; `error` is 0 where that is exact."""

    better: Move
    points: float
    error: float
    exact: bool


class Mistake(NamedTuple):
    """`number` is the decision's."""

    number: int
    view: View
    made: Move
    verdict: Verdict

    @property
    def trick(self) -> int:
        return _trick(self.view)


class Stage(NamedTuple):
    """One of `STAGES` of a finished deal, with its decisions by number."""

    number: int
    deal: Deal
    seat: Seat
    decisions: dict[int, Decision]


class Findings(NamedTuple):
    """A stage's. `judged` counts the decisions up to its end. Only the last has a `forecast`."""

    judged: int
    verdicts: dict[int, Verdict]
    forecast: list[int] | None


def moments(match: Match, deal_number: int, seat: Seat) -> list[tuple[Match, Move]]:
    """The match as it stood at each of this seat's real choices in a deal, and the move made.

    Stored reviews and buttons name a choice by its place in this list, so it must never change.
    """
    deal = match.deals[deal_number]
    dealt = Match(match.rules, match.target, match.deals[:deal_number]).deal(deal.dealer, deal.deck)
    stood = accumulate(deal.moves[:-1], Match.apply, initial=dealt)
    return [
        (then, move)
        for then, move in zip(stood, deal.moves, strict=False)
        if then.turn == seat and len(distinct_moves(view_of(then, seat))) > 1
    ]


def decisions(match: Match, deal_number: int, seat: Seat) -> list[Decision]:
    return [Decision(view_of(then, seat), move) for then, move in moments(match, deal_number, seat)]


def next_stage(deal: Deal, seat: Seat, left: dict[int, Decision]) -> Stage:
    """The first that has a decision left to judge, or else the last."""
    for number, tricks in enumerate(STAGES[:-1]):
        if some := {n: each for n, each in left.items() if _trick(each.view) in tricks}:
            return Stage(number, deal, seat, some)
    return Stage(len(STAGES) - 1, deal, seat, left)


def examine(stage: Stage) -> Findings:
    solver, verdicts = Solver(stage.deal.rules), {}
    # From the end, since what the solver proves there shortens its work on the tricks before.
    for number, decision in reversed(stage.decisions.items()):
        if verdict := judge(decision, solver):
            verdicts[number] = verdict
    last = stage.number == len(STAGES) - 1
    margins = forecast(stage.deal, stage.seat, solver) if last else None
    return Findings(max(stage.decisions, default=-1) + 1, verdicts, margins)


def judge(decision: Decision, solver: Solver | None = None) -> Verdict | None:
    """The better move, if there is one whose gain is worth telling and beyond sampling error."""
    view, made = decision
    verdict = (
        _solved(view, made, solver or Solver(view.rules)) if view.late else _sampled(*decision)
    )
    return verdict if verdict and verdict.points >= max(LEAST_COST, verdict.error) else None


def _trick(view: View) -> int:
    """The trick being played, or the one just won while its winner declares."""
    return view.tricks + (not view.declaring)


def _sampled(view: View, made: Move) -> Verdict | None:
    """The network names the better move, and a search on fresh samples must bear it out."""
    better = choose(view, Level.EXPERT)
    verdict = _compared(view, made, better)
    if verdict and isinstance(made, Declare) and isinstance(better, ShowDis | SwapDis):
        # The Dis can still follow a meld, so it is named only if another meld would not do as well.
        melds = tuple(move for move in view.legal if isinstance(move, Declare))
        other = _compared(view, made, choose(replace(view, legal=melds), Level.EXPERT))
        if isinstance(better, ShowDis) or (other and other.points > verdict.points - LEAST_COST):
            return other
    return verdict


def _compared(view: View, made: Move, better: Move) -> Verdict | None:
    if alike(better, made):
        return None
    if isinstance(made, Play):
        rated = ratings(view)
        if rated[better] - rated[by_action(view)[action_of(view, made)]] < LEAST_COST / 2:
            return None
    with_better, with_made = search.margins(
        view, [better, made], _SAMPLES, _AHEAD, chance_for(view, 0)
    )
    gains = with_better - with_made
    error = _STANDARD_ERRORS * gains.std(ddof=1) / sqrt(_SAMPLES)
    return Verdict(better, float(gains.mean()), float(error), exact=False)


def _solved(view: View, made: Move, solver: Solver) -> Verdict | None:
    assert isinstance(made, Play)
    ending, moves, played = ending_of(view), by_action(view), action_of(view, made)
    taken = solver.points(ending, played)
    best = solver.best(ending, [played, *moves.keys() - {played}], at_least=taken)
    if best == played:
        return None
    most = solver.points(ending, best)
    gain = final_margin(view, ending, most) - final_margin(view, ending, taken)
    return Verdict(moves[best], gain, 0, exact=True)
