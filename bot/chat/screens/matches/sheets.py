"""The score sheet of a deal."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from bot.chat.screens.actions import Review
from bot.chat.screens.screen import Button, Screen, folded, lines, paragraphs
from bot.chat.screens.words import Words
from bot.model.matches import DealSheet
from bot.wording import names, news
from bot.wording.cards import faces_text, meld_name
from engine.cards import Seat, other
from engine.events import Event
from engine.sheet import Column, Sheet


def deal_sheet(words: Words, deal: DealSheet) -> Screen:
    number = deal.sheet.deal_number + 1
    title = words.html("sheet-title", deal=number, name=names.shown(deal.opponent))
    following = words.html("sheet-next", deal=number + 1) if deal.goes_on else None
    text = paragraphs([title], [sheet_text(words, deal)], [following])
    return Screen(text, [[button] for button in review_buttons(words, deal)])


def review_buttons(words: Words, deal: DealSheet) -> list[Button]:
    if not deal.played_out:
        return []
    return [words.button("review", Review(deal.match_id, deal.sheet.deal_number))]


def sheet_text(words: Words, deal: DealSheet) -> Markup:
    """One player under the other, since large text would break any columns. Totals come last."""
    sheet, seat, name = deal.sheet, deal.seat, names.short(deal.opponent)
    mine, theirs = sheet.columns[seat], sheet.columns[other(seat)]
    totals = words.html("sheet-totals", mine=mine.total, name=name, theirs=theirs.total)
    return paragraphs(
        [words.html("sheet-mine", points=mine.score), *_items(words, sheet, mine)],
        [words.html("sheet-theirs", name=name, points=theirs.score), *_items(words, sheet, theirs)],
        earlier_tricks(words, deal.to_recount, seat),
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


def earlier_tricks(words: Words, events: Iterable[Event], seat: Seat) -> list[Markup]:
    """Newest first."""
    each = list(map(words.html, reversed(news.earlier_tricks(events, seat).values())))
    return [folded(lines(*each))] if each else []
