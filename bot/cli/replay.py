"""`pinnacolo replay`: check match records, and print them for a person or a program."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from engine.cards import SEATS
from engine.fingerprint import fingerprint
from engine.match import Match
from engine.record import MAX_BYTES, Record, RecordError, read_record


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    # Click's own check would stop the whole run at the first unreadable file.
    type=click.Path(readable=False, path_type=Path),
)
def replay(files: tuple[Path, ...], as_json: bool) -> None:
    """Check match records and print them move by move.

    Every file is read, and the exit status is 1 if any is refused.
    """
    show = _show_json if as_json else _show_text
    refused = False
    for path, outcome in _outcomes(files):
        show(path, outcome)
        refused |= isinstance(outcome, RecordError)
    if refused:
        raise SystemExit(1)


def _outcomes(files: tuple[Path, ...]) -> Iterator[tuple[Path, Record | RecordError]]:
    for path in files:
        try:
            yield path, read_record(_contents(path))
        except RecordError as error:
            yield path, error


def _contents(path: Path) -> bytes:
    try:
        # Windows reports a folder as "permission denied", which would mislead.
        if path.is_dir():
            raise RecordError("not_a_file", "this is a folder: name the record files inside it")
        with path.open("rb") as file:
            # One byte over is enough to be refused.
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise RecordError("file_not_found", "there is no such file") from None
    except OSError as error:
        raise RecordError("unreadable_file", f"the file cannot be read: {error.strerror}") from None


def _show_text(path: Path, outcome: Record | RecordError) -> None:
    # Rich is slow to import, and programs that ask for JSON do not need it.
    from bot.cli.replay_text import print_record, print_refusal

    if isinstance(outcome, RecordError):
        print_refusal(path, outcome)
    else:
        print_record(path, outcome)


def _show_json(_: Path, outcome: Record | RecordError) -> None:
    line = _refusal(outcome) if isinstance(outcome, RecordError) else _summary(outcome.match)
    click.echo(json.dumps(line))


def _summary(match: Match) -> dict[str, object]:
    return {
        "ok": True,
        "over": match.over,
        "winner": match.winner,
        "totals": match.totals,
        "turn": match.turn,
        "legal": sorted(map(str, match.legal)),
        "deals": [
            {
                "melds": [side.meld_points for side in deal.sides],
                "tricks": [side.trick_points for side in deal.sides],
                "score": [deal.score(seat) for seat in SEATS],
                **({"fingerprint": fingerprint(deal)} if deal.salt else {}),
            }
            for deal in match.deals
        ],
    }


def _refusal(error: RecordError) -> dict[str, object]:
    return {
        "ok": False,
        "error": error.code,
        "deal": error.deal,
        "move": error.move,
        "message": str(error),
    }
