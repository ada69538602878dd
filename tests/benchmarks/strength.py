"""A level against any program that answers as `pinnacolo advise` does, on mirrored deals.

uv run python -m tests.benchmarks.strength expert "COMMAND" --deals 400 --log expert.jsonl
"""

import json
import os
import shlex
import subprocess
from argparse import ArgumentParser
from functools import cache, partial
from multiprocessing import Pool
from operator import sub
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from time import process_time
from zlib import crc32

import psutil
from rich.progress import track

from engine.cards import SEATS
from engine.match import Match
from engine.moves import Draw, parse_move
from engine.players.arena import mean_margin, win_rate
from engine.players.endgame import Solver, ending_of, final_margin
from engine.players.judgement import WEIGHTS
from engine.players.levels import Level, choose
from engine.players.worlds import by_action
from engine.record import Record, write_record
from engine.rules import DEFAULT_PRESET, PRESETS
from engine.shuffle import shuffled
from engine.views.seat import view_of
from tests.benchmarks.luck import luck_of_draw


@cache
def rival(command):
    return subprocess.Popen(
        shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def ask(command, match):
    record = json.loads(write_record(Record(("A", "B"), match)))
    print(json.dumps(record), file=rival(command).stdin, flush=True)
    return parse_move(rival(command).stdout.readline())


def rivals_seconds(command):
    process = psutil.Process(rival(command).pid)
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children(recursive=True)))


def play_deal(options, match, seat, seconds):
    """The level's margin, and how much of that was the luck of the draw.

    CPU seconds of each side's choices in tricks 1-12 go into `seconds`.
    """
    luck = 0
    while not match.over:
        view = view_of(match, match.turn)
        if view.late and options.solve_endings:
            solver, ending = Solver(view.rules), ending_of(view)
            taken = solver.points(ending, solver.best(ending, list(by_action(view))))
            return final_margin(view, ending, taken) * (1 if view.seat == seat else -1), luck
        ours = view.seat == seat
        clock = process_time if ours else partial(rivals_seconds, options.rival)
        began = clock()
        move = choose(view, options.level, options.seed) if ours else ask(options.rival, match)
        if len(view.legal) > 1 and not view.late:
            seconds[not ours].append(clock() - began)
        if isinstance(move, Draw):
            luck += luck_of_draw(match) * (-1 if seat else 1)
        match = match.apply(move)
    return match.totals[seat] - match.totals[1 - seat], luck


def run_of(options):
    """What must be the same for two deals to be counted together."""
    players = b"".join(path.read_bytes() for path in sorted(WEIGHTS.parent.glob("*.*")))
    terms = options.level, options.rival, options.preset, options.seed
    return f"{terms} {crc32(players)}"


def play_pack(options, pack):
    deck = shuffled(Random(f"strength {options.seed} {pack}"))
    dealt, seconds = Match(PRESETS[options.preset]).deal(1, deck), ([], [])
    margins, luck = zip(*(play_deal(options, dealt, seat, seconds) for seat in SEATS), strict=True)
    return {"run": run_of(options), "margins": margins, "luck": luck, "seconds": seconds}


def report(options, packs):
    pairs = [pack["margins"] for pack in packs]
    print(
        f"{options.level}, {options.preset} rules, seed {options.seed}, {len(pairs)} mirrored deals"
    )
    print("Won: {:.1%} ({:.1%} to {:.1%})".format(*win_rate(pairs)))
    print("Points a deal: {:+.1f} ({:+.1f} to {:+.1f})".format(*mean_margin(pairs)))
    earned = [list(map(sub, pack["margins"], pack["luck"])) for pack in packs]
    print("Without the luck of the draw: {:+.1f} ({:+.1f} to {:+.1f})".format(*mean_margin(earned)))
    for side, name in enumerate((options.level, "the rival")):
        taken = [1000 * each for pack in packs for each in pack["seconds"][side]]
        p95 = quantiles(taken, n=20)[-1]
        print(f"CPU a move in tricks 1-12, {name}: mean {fmean(taken):.1f} ms, p95 {p95:.1f} ms")


def main(options):
    with options.log.open("a+") as log, Pool(options.jobs) as pool:
        log.seek(0)
        packs = list(map(json.loads, log))
        if any(pack["run"] != run_of(options) for pack in packs):
            raise SystemExit(f"{options.log} is of a run with other options, or other players.")
        left = range(len(packs), options.deals)
        for pack in track(pool.imap(partial(play_pack, options), left), "Playing", len(left)):
            packs.append(pack)
            print(json.dumps(pack), file=log, flush=True)
    report(options, packs)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("level", type=Level)
    parser.add_argument("rival", help="the command that starts it")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--preset", choices=PRESETS, default=DEFAULT_PRESET)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--log", type=Path, default=os.devnull, help="a run goes on from it")
    parser.add_argument(
        "--solve-endings",
        action="store_true",
        help="score tricks 13-24 without playing them, where both sides would play them perfectly",
    )
    main(parser.parse_args())
