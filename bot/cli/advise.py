"""`pinnacolo advise`: the computer's move, for each record on standard input."""

import codecs
import io
import sys
from collections.abc import Iterator
from typing import cast

import click

from engine.players.levels import Level, choose
from engine.record import MAX_BYTES, RecordError, read_record
from engine.views.seat import view_of


@click.command()
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    default=Level.EXPERT.value,
    show_default=True,
    help="Who gives the advice.",
)
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same move.")
def advise(level: str, seed: int) -> None:
    """Suggest a move for each match record on standard input.

    Reads one record a line, and answers each line with a move or with `error: ...`.
    It goes only by what the player to move may know.
    """
    if sys.stdin.isatty():
        click.echo("Paste one match record a line. Ctrl-D ends.", err=True)
    for line in _lines(cast(io.BufferedReader, sys.stdin.buffer)):
        click.echo(_answer(line, Level(level), seed))


def _lines(source: io.BufferedReader) -> Iterator[bytes]:
    """A line too long to be a record is cut just over the limit, which is enough to be refused."""
    # In UTF-16, which PowerShell writes, a line does not end at the byte of a newline.
    wide = source.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding, errors = ("utf-16", "replace") if wide else ("utf-8", "surrogateescape")
    text = io.TextIOWrapper(source, encoding, errors, newline="\n")
    while line := text.readline(MAX_BYTES + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MAX_BYTES)
        yield line.encode("utf-8", errors)


def _answer(line: bytes, level: Level, seed: int) -> str:
    try:
        match = read_record(line).match
    except RecordError as error:
        places = (("deal", error.deal), ("move", error.move))
        where = "".join(f"{name} {number + 1}: " for name, number in places if number is not None)
        # The message may quote the record, and must stay one line that any terminal can print.
        message = " ".join(str(error).split()).encode("ascii", "backslashreplace").decode()
        return f"error: {where}{message}"
    if match.turn is None:
        why = "the match is over" if match.over else "the next deal has not been dealt"
        return f"error: nobody is to move: {why}"
    return str(choose(view_of(match, match.turn), level, seed))
