"""`pinnacolo arena`: two computer players on mirrored deals, on every core."""

import os
import signal
from functools import partial
from math import ceil
from time import process_time
from typing import NamedTuple

import click

from engine.moves import Move
from engine.players.arena import NAMES, Pair, Player, mean_margin, play_pack, player, win_rate
from engine.rules import DEFAULT_PRESET, PRESETS
from engine.views.seat import View

_FEWEST_PACKS = 2
_INTERRUPTED = 130
_PLAYER = click.Choice(NAMES, case_sensitive=False)


class _Played(NamedTuple):
    """One pack, with the CPU seconds of each player's moves."""

    margins: Pair
    seconds: tuple[list[float], list[float]]


@click.command()
@click.argument("first", metavar="A", type=_PLAYER)
@click.argument("second", metavar="B", type=_PLAYER)
@click.option(
    "--deals",
    type=click.IntRange(min=_FEWEST_PACKS),
    default=100,
    show_default=True,
    help="Mirrored deals: each is played twice, with the seats exchanged.",
)
@click.option("--seed", default=0, show_default=True, help="Fixes the cards and every move.")
@click.option(
    "--preset",
    type=click.Choice(list(PRESETS), case_sensitive=False),
    default=DEFAULT_PRESET,
    show_default=True,
    help="The rules.",
)
@click.option(
    "--jobs", type=click.IntRange(min=1), help="Processes to use.  [default: one for each core]"
)
def arena(first: str, second: str, deals: int, seed: int, preset: str, jobs: int | None) -> None:
    """Play two levels against each other on mirrored deals.

    A and B are beginner, club, expert, master or random. Ctrl-C stops early, and reports on
    the deals that were finished.
    """
    from multiprocessing import Pool

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console, played = Console(stderr=True), []
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    work = partial(_play, (first, second), preset, seed)
    try:
        with Pool(min(deals, jobs or _cores()), _leave_stopping_to_the_parent) as pool, progress:
            for pack in progress.track(
                pool.imap(work, range(deals)), deals, description=f"{first} against {second}"
            ):
                played.append(pack)
    except KeyboardInterrupt:
        click.echo(f"Stopped after {len(played)} of {deals} mirrored deals.", err=True)
    if len(played) >= _FEWEST_PACKS:
        click.echo(f"{first} against {second}, {preset} rules, seed {seed}")
        _report((first, second), played)
    if len(played) < deals:
        raise SystemExit(_INTERRUPTED)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _leave_stopping_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(names: tuple[str, str], preset: str, seed: int, pack: int) -> _Played:
    seconds: tuple[list[float], list[float]] = [], []
    first, second = map(_timed, map(player, names), seconds)
    return _Played(play_pack(first, second, PRESETS[preset], seed, pack), seconds)


def _timed(mover: Player, seconds: list[float]) -> Player:
    def move(view: View, seed: int) -> Move:
        began = process_time()
        made = mover(view, seed)
        # A forced move costs nothing, and would flatter the figures.
        if len(view.legal) > 1:
            seconds.append(process_time() - began)
        return made

    return move


def _report(names: tuple[str, str], played: list[_Played]) -> None:
    pairs = [pack.margins for pack in played]
    won, margin = win_rate(pairs), mean_margin(pairs)
    click.echo(f"{len(pairs)} mirrored deals, each played from both sides")
    click.echo(f"Won: {won.mean:.1%} (95% interval {won.low:.1%} to {won.high:.1%})")
    click.echo(
        f"Margin: {margin.mean:+.1f} points a deal "
        f"(95% interval {margin.low:+.1f} to {margin.high:+.1f})"
    )
    for side, name in enumerate(names):
        seconds = sorted(taken for pack in played for taken in pack.seconds[side])
        p95 = seconds[ceil(0.95 * len(seconds)) - 1]
        click.echo(f"CPU time a move, {name}: {p95:.3f} s at p95, {seconds[-1]:.3f} s at worst")
