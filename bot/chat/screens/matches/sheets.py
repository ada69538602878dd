"""The score sheet of a deal."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from bot.chat.screens.actions import Review
from bot.chat.screens.screen import Button, Screen, paragraphs
from bot.wording import names
from bot.wording.cards import faces_text, meld_name
from bot.wording.news import earlier_tricks
from bot.wording.words import Words
from engine.cards import Seat, other
from engine.events import TrickWon
from engine.sheet import Column, Sheet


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
    title = words.html("sheet-title", deal=number, name=names.shown(paper.opponent))
    following = words.html("sheet-next", deal=number + 1) if goes_on else None
    text = paragraphs([title], [sheet_text(words, paper)], [following])
    return Screen(text, [[button] for button in review_buttons(words, paper)])


def review_buttons(words: Words, paper: Paper) -> list[Button]:
    if paper.sheet.last_trick is None:
        return []
    return [words.button("review", Review(paper.match_id, paper.sheet.deal_number))]


def sheet_text(words: Words, paper: Paper) -> Markup:
    """One player under the other, since large text would break any columns. Totals come last."""
    sheet, seat, name = paper.sheet, paper.seat, names.short(paper.opponent)
    mine, theirs = sheet.columns[seat], sheet.columns[other(seat)]
    totals = words.html("sheet-totals", mine=mine.total, name=name, theirs=theirs.total)
    return paragraphs(
        [words.html("sheet-mine", points=mine.score), *_items(words, sheet, mine)],
        [words.html("sheet-theirs", name=name, points=theirs.score), *_items(words, sheet, theirs)],
        [*earlier_tricks(words, paper.to_recount, seat), _proof(words, paper)],
        [totals],
    )


def _items(words: Words, sheet: Sheet, column: Column) -> Iterator[Markup]:
    yield words.html("sheet-melds", points=column.meld_points)
    for meld in column.melds:
        yield words.html("sheet-meld", meld=meld_name(words, meld), points=meld.points)
    yield words.html("sheet-cards", points=column.cards)
    if column.last_trick and (last := sheet.last_trick):
        cards = faces_text([last.led, last.reply])
        yield words.html("sheet-last-trick", cards=cards, points=column.last_trick)
    if column.rounding:
        yield words.html("sheet-rounding", points=column.rounding)


def _proof(words: Words, paper: Paper) -> Markup | None:
    if paper.fingerprint is None or paper.sealed_text is None:
        return None
    return words.html("sheet-proof", fingerprint=paper.fingerprint, text=paper.sealed_text)
