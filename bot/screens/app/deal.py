"""A finished deal: its sheet, and its tricks with both hands open."""

from collections.abc import Iterable, Iterator

from bot.screens import names
from bot.screens.app.text import Json, in_order, plain
from bot.screens.cards import capitalised, meld_name
from bot.screens.news import told
from bot.screens.sheets import Paper
from bot.screens.words import Words
from engine.cards import Suit, other
from engine.events import Drew
from engine.recap import Trick
from engine.sheet import Column


def deal(words: Words, paper: Paper, trump: Suit, tricks: Iterable[Trick]) -> Json:
    """All but the pair's record."""
    number, columns = paper.sheet.deal_number + 1, paper.sheet.columns
    proof = {"fingerprint": paper.fingerprint, "text": paper.sealed_text}
    return {
        "deal": number,
        "title": plain(words.html("sheet-title", deal=number, name=names.short(paper.opponent))),
        "trump": str(trump),
        "mine": _column(words, columns[paper.seat]),
        "theirs": _column(words, columns[other(paper.seat)]),
        "record": None,
        "proof": proof if paper.fingerprint else None,
        "played_out": paper.sheet.last_trick is not None,
        "tricks": [_trick(words, paper, trump, trick) for trick in tricks],
    }


def _column(words: Words, column: Column) -> Json:
    rows = [{"label": label, "points": points} for label, points in _rows(words, column)]
    return {"rows": rows, "score": column.score, "total": column.total}


def _rows(words: Words, column: Column) -> Iterator[tuple[str, int]]:
    for meld in column.melds:
        yield capitalised(meld_name(words, meld)), meld.points
    yield words.plain("row-cards"), column.cards
    if column.last_trick:
        yield words.plain("picture-last"), column.last_trick
    if column.rounding:
        yield words.plain("row-rounding"), column.rounding


def _trick(words: Words, paper: Paper, trump: Suit, trick: Trick) -> Json:
    seat, sides = paper.seat, {"mine": paper.seat, "theirs": other(paper.seat)}
    public = (event for event in trick.events if not isinstance(event, Drew))
    return {
        "number": trick.won.number,
        "upcard": str(trick.upcard) if trick.upcard else None,
        "stock": trick.stock,
        "hands": {
            side: in_order((held.card for held in trick.hands[whose]), trump)
            for side, whose in sides.items()
        },
        "declared": [str(held.card) for hand in trick.hands for held in hand if held.served],
        "led": str(trick.led),
        "reply": str(trick.reply),
        "led_by_me": trick.won.leader == seat,
        "mine": trick.won.seat == seat,
        "points": trick.won.points,
        "news": list(map(plain, told(words, seat, public, names.short(paper.opponent)))),
        "score": {side: trick.points[whose] for side, whose in sides.items()},
    }
