"""Judging a finished deal's decisions, each on what its player could see at the time."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from engine.cards import Seat
from engine.match import Match
from engine.moves import Move
from engine.players.search import Appraisal, appraise
from engine.twins import alike, distinct_moves
from engine.view import View, view_of

SHOWN = 3
_SCOUTING_SAMPLES = 24
_CONFIRMING_SAMPLES = 96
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


def decisions(match: Match, deal_number: int, seat: Seat) -> list[Decision]:
    """The moments of a deal at which this seat had a real choice."""
    deal = match.deals[deal_number]
    position = Match(match.rules, match.target, match.deals[:deal_number])
    position = position.deal(deal.dealer, deal.deck)
    found = []
    for move in deal.moves:
        if position.turn == seat and len(distinct_moves(view := view_of(position, seat))) > 1:
            found.append(Decision(view, move))
        position = position.apply(move)
    return found


def judge(decision: Decision, seed: int = 0) -> Verdict | None:
    """The better move, if there is one whose gain is beyond sampling error."""
    view = decision.view
    scouted = appraise(view, seed, _SCOUTING_SAMPLES)
    options = scouted.values
    made = decision.move if decision.move in options else None
    made = made or next(move for move in options if alike(move, decision.move))
    best = max(options, key=lambda move: fmean(options[move]))
    gain, error = _gain(scouted, best, made)
    if gain <= error:
        return None
    if scouted.exact:
        return Verdict(best, gain, 0, exact=True)
    # The best of many noisy values flatters itself, so it is measured again on fresh samples.
    gain, error = _gain(appraise(view, seed + 1, _CONFIRMING_SAMPLES), best, made)
    margin = _STANDARD_ERRORS * error
    return Verdict(best, gain, margin, exact=False) if gain > max(margin, 1) else None


def costliest(points: Iterable[tuple[int, float]]) -> Sequence[int]:
    """Of numbered losses, the numbers of the greatest few, in the order of play."""
    return sorted(number for number, _ in sorted(points, key=lambda loss: -loss[1])[:SHOWN])


def _gain(appraisal: Appraisal, better: Move, made: Move) -> tuple[float, float]:
    """The mean of the paired differences, and its standard error."""
    pairs = zip(appraisal.values[better], appraisal.values[made], strict=True)
    gains = [a - b for a, b in pairs]
    return fmean(gains), 0 if appraisal.exact else stdev(gains) / sqrt(len(gains))
