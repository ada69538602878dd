"""The CPU time of a deal's review: `uv run python -m tests.benchmarks.reviews`."""

from argparse import ArgumentParser
from random import Random
from statistics import fmean, quantiles
from time import process_time

from engine.match import Match
from engine.players.arena import NAMES, player
from engine.players.review import decisions, examine, next_stage
from engine.rules import PRESETS
from engine.shuffle import shuffled
from engine.views.seat import view_of


def played(name, number):
    rules = list(PRESETS.values())[number % len(PRESETS)]
    match, mover = Match(rules).deal(1, shuffled(Random(f"reviews {number}"))), player(name)
    while not match.over:
        match = match.apply(mover(view_of(match, match.turn), number))
    return match


def review(match, seat):
    """As the bot does it, listing the decisions again at each stage. Returns the verdicts."""
    judged, forecast, found = 0, None, {}
    while forecast is None:
        left = dict(list(enumerate(decisions(match, 0, seat)))[judged:])
        judged, verdicts, forecast = examine(next_stage(match.deals[0], seat, left))
        found |= verdicts
    return found


def main(level, deals):
    seconds, mistakes = [], []
    for number in range(deals):
        match, began = played(level, number), process_time()
        mistakes.append(len(review(match, number // 2 % 2)))
        seconds.append(process_time() - began)
    p95 = quantiles(seconds, n=20)[-1]
    print(f"{deals} deals played by {level}: {fmean(mistakes):.1f} mistakes marked in each")
    print(f"CPU a review: mean {fmean(seconds):.2f} s, p95 {p95:.2f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=NAMES, default="club")
    parser.add_argument("--deals", type=int, default=100)
    main(**vars(parser.parse_args()))
