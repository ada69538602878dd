"""Score sheets, and the end of a match."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from markupsafe import Markup

from bot.screens import names
from bot.screens.cards import faces_text, meld_name
from bot.screens.screen import Button, Screen, lines
from bot.screens.taps import Export, Rematch
from bot.screens.words import Words
from engine.cards import Seat, other
from engine.sheet import Column, Sheet

_LABEL_WIDTH = 14


class Ending(NamedTuple):
    """How a match ended for the reader, and their record against this opponent."""

    outcome: Literal["won", "lost", "drawn"]
    resigned: bool
    won: int
    lost: int
    drawn: int


def deal_sheet(words: Words, sheet: Sheet, seat: Seat, opponent: str) -> Screen:
    """What a deal leaves behind when the match goes on."""
    number = sheet.deal_number + 1
    title = words.html("sheet-title", deal=number, name=names.shown(opponent))
    body = _sheet(words, sheet, seat, opponent)
    return Screen(lines(title, body, "", words.html("sheet-next", deal=number + 1)))


def result(
    words: Words, sheet: Sheet, seat: Seat, opponent: str, match_id: str, ending: Ending
) -> Screen:
    name = names.shown(opponent)
    mine, theirs = sheet.columns[seat].total, sheet.columns[other(seat)].total
    key = f"result-{ending.outcome}" + ("-resigned" if ending.resigned else "")
    text = lines(
        words.html(key, name=name, mine=mine, theirs=theirs),
        _sheet(words, sheet, seat, opponent),
        "",
        words.html(
            "result-record", name=name, won=ending.won, lost=ending.lost, drawn=ending.drawn
        ),
    )
    rematch = Button(words.plain("button-rematch"), Rematch(match_id), "primary")
    return Screen(text, [[rematch], [Button(words.plain("button-export"), Export(match_id))]])


def _sheet(words: Words, sheet: Sheet, seat: Seat, opponent: str) -> Markup:
    mine, theirs = sheet.columns[seat], sheet.columns[other(seat)]
    name = names.shown(opponent)

    def row(key: str, points: Callable[[Column], int]) -> str:
        return f"{words.plain(key):<{_LABEL_WIDTH}}{points(mine):>5}{points(theirs):>7}"

    figures = lines(
        f"{words.plain('sheet-you'):>{_LABEL_WIDTH + 5}} {names.shown(opponent, 8):>6}",
        row("sheet-melds", lambda column: column.meld_points),
        row("sheet-cards", lambda column: column.cards),
        row("sheet-last-trick", lambda column: column.last_trick),
        row("sheet-rounding", lambda column: column.rounding),
        "─" * (_LABEL_WIDTH + 12),
        row("sheet-deal" if sheet.deal_number else "sheet-total", lambda column: column.score),
        row("sheet-total", lambda column: column.total) if sheet.deal_number else None,
    )
    notes = [
        words.html("sheet-declared", mine=column is mine, name=name, melds=_melds(words, column))
        for column in (mine, theirs)
        if column.melds
    ]
    if last := sheet.last_trick:
        cards = faces_text([last.led, last.reply])
        notes.append(words.html("sheet-last-cards", mine=last.seat == seat, name=name, cards=cards))
    return lines(Markup("<pre>{}</pre>").format(figures), *notes)


def _melds(words: Words, column: Column) -> str:
    return ", ".join(f"{meld_name(words, meld)} ({meld.points})" for meld in column.melds)
