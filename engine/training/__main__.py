"""`python -m engine.training`: the three networks, from nothing, by self-play."""

from math import isfinite
from pathlib import Path
from time import monotonic

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from engine.players.judgement import WEIGHTS
from engine.training import checkpoints
from engine.training.rounds import Plan, Run, begin, rounds

_SAVING_SECONDS = 60
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option("--seed", type=click.IntRange(min=0), default=1, help="Fixes the whole run.")
@click.option("--rounds", "count", type=click.IntRange(min=2), default=1000, help="How many.")
@click.option("--deals", type=click.IntRange(16, 65536), default=2048, help="In each round.")
@click.option(
    "--checkpoint",
    type=_FILE,
    default=".training/checkpoint.pickle",
    help="Saved every minute. If it exists, the run goes on from there.",
)
@click.option(
    "--out",
    type=_FILE,
    default=WEIGHTS,
    show_default="the bot's own weights",
    help="Written at the end.",
)
def train(seed: int, count: int, deals: int, checkpoint: Path, out: Path) -> None:
    """Train the computer players by self-play, on the CPU."""
    plan = Plan(seed, count, deals)
    run = _resumed(checkpoint, plan) if checkpoint.exists() else begin(plan)
    console, saved_at = Console(stderr=True), monotonic()
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=console, speed_estimate_period=300)
    try:
        with bar:
            task = bar.add_task("Self-play", total=count, completed=run.done)
            for run in rounds(run):  # noqa: B020 (`rounds` has read it by then)
                bar.advance(task)
                if not all(map(isfinite, run.errors.values())):
                    raise click.ClickException(f"Training broke down. {_report(run)}")
                if monotonic() - saved_at > _SAVING_SECONDS:
                    checkpoints.save(run, checkpoint)
                    console.print(_report(run), highlight=False)
                    saved_at = monotonic()
    except KeyboardInterrupt:
        checkpoints.save(run, checkpoint)
        raise click.ClickException(
            f"Stopped after round {run.done}. The same command goes on from there."
        ) from None
    checkpoints.save_weights(run, out)
    checkpoint.unlink(missing_ok=True)
    click.echo(f"{_report(run)}\nWrote {out}")


def _resumed(checkpoint: Path, plan: Plan) -> Run:
    if (run := checkpoints.load(checkpoint)) is None:
        raise click.UsageError(f"{checkpoint} is not a checkpoint of this trainer.")
    if run.plan != plan:
        old = f"--seed {run.plan.seed} --rounds {run.plan.rounds} --deals {run.plan.deals}"
        raise click.UsageError(
            f"{checkpoint} is of a run with {old}. Give those to go on, or delete it to start anew."
        )
    return run


def _report(run: Run) -> str:
    errors = ", ".join(f"{name} {error:.1f}" for name, error in run.errors.items())
    return f"Round {run.done}. Errors in points: {errors}"


if __name__ == "__main__":
    train()
