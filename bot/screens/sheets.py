"""The score sheet of a deal."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from bot.screens import names
from bot.screens.actions import Review
from bot.screens.cards import faces_text, meld_name
from bot.screens.news import earlier_tricks
from bot.screens.screen import Button, Screen, lines
from bot.screens.words import Words
from engine.cards import Seat, other
from engine.events import TrickWon
from engine.sheet import Column, Sheet

_LABEL_WIDTH = 14


class Paper(NamedTuple):
    """A sheet as one seat gets it, with the pack that the deal's fingerprint had sealed."""

    match_id: str
    sheet: Sheet
    seat: Seat
    opponent: str
    fingerprint: str | None
    sealed_text: str | None
    to_recount: Sequence[TrickWon] = ()
    """The deal's tricks, for a reader whose forced cards are played for them."""


def deal_sheet(words: Words, paper: Paper, *, goes_on: bool) -> Screen:
    number = paper.sheet.deal_number + 1
    text = lines(
        words.html("sheet-title", deal=number, name=names.shown(paper.opponent)),
        sheet_text(words, paper),
        proof(words, paper),
        words.html("sheet-next", deal=number + 1) if goes_on else None,
    )
    return Screen(text, review_rows(words, paper))


def review_rows(words: Words, paper: Paper) -> list[list[Button]]:
    if paper.sheet.last_trick is None:
        return []
    return [[words.button("review", Review(paper.match_id, paper.sheet.deal_number))]]


def proof(words: Words, paper: Paper) -> Markup:
    if paper.fingerprint is None or paper.sealed_text is None:
        return Markup()
    return words.html("sheet-proof", fingerprint=paper.fingerprint, text=paper.sealed_text)


def sheet_text(words: Words, paper: Paper) -> Markup:
    sheet, seat, opponent = paper.sheet, paper.seat, paper.opponent
    mine, theirs = sheet.columns[seat], sheet.columns[other(seat)]
    name = names.shown(opponent)

    def row(key: str, points: Callable[[Column], int]) -> str:
        return f"{words.plain(key):<{_LABEL_WIDTH}}{points(mine):>5}{points(theirs):>7}"

    first_name = names.shown(opponent.strip().partition(" ")[0] or opponent, 8)
    figures = lines(
        f"{words.plain('sheet-you'):>{_LABEL_WIDTH + 5}} {first_name:>6}",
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
    notes += earlier_tricks(words, paper.to_recount, seat)
    return lines(Markup("<pre>{}</pre>").format(figures), *notes)


def _melds(words: Words, column: Column) -> str:
    return ", ".join(f"{meld_name(words, meld)} ({meld.points})" for meld in column.melds)
