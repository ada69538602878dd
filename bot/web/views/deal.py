"""A finished deal: its sheet, and its tricks with both hands open."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from bot.model.matches import DealSheet
from bot.web.views.felt import taken
from bot.web.views.text import Json, in_order, plain, sides
from bot.wording import names
from bot.wording.cards import capitalised, meld_name
from bot.wording.news import told
from bot.wording.words import Words
from engine.cards import Seat, Suit
from engine.events import Drew
from engine.sheet import Column, Sheet
from engine.views.public import PublicTrick
from engine.views.recap import Trick


def deal(words: Words, scored: DealSheet, trump: Suit, tricks: Iterable[Trick]) -> Json:
    """All but the pair's record."""
    proof = {"fingerprint": scored.fingerprint, "text": scored.sealed_text}
    return _sheet(words, scored, trump) | {
        "proof": proof if scored.fingerprint else None,
        "tricks": [_trick(words, scored, trump, trick) for trick in tricks],
    }


def sealed(words: Words, scored: DealSheet, trump: Suit, until: float) -> Json:
    """The score alone, of a pack that others have yet to play."""
    opens = words.html("sheet-opens-later", date=words.day_and_time(until))
    return _sheet(words, scored, trump) | {"sealed": plain(opens)}


def columns(words: Words, sheet: Sheet, near: Seat) -> Json:
    return {side: _column(words, sheet.columns[seat]) for side, seat in sides(near).items()}


def position(trick: Trick | PublicTrick, near: Seat, news: Iterable[Markup]) -> Json:
    """A step of a replay, but for the players' cards."""
    return taken(trick.won, near) | {
        "number": trick.won.number,
        "upcard": str(trick.upcard) if trick.upcard else None,
        "stock": trick.stock,
        "news": list(map(plain, news)),
        "score": {side: trick.points[seat] for side, seat in sides(near).items()},
    }


def _sheet(words: Words, scored: DealSheet, trump: Suit) -> Json:
    number = scored.sheet.deal_number + 1
    return {
        "deal": number,
        "title": plain(words.html("sheet-title", deal=number, name=names.short(scored.opponent))),
        "trump": str(trump),
        **columns(words, scored.sheet, scored.seat),
        "record": None,
        "sealed": None,
        "proof": None,
        "played_out": scored.sheet.last_trick is not None,
        "tricks": [],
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


def _trick(words: Words, scored: DealSheet, trump: Suit, trick: Trick) -> Json:
    public = (event for event in trick.events if not isinstance(event, Drew))
    news = told(words, scored.seat, public, names.short(scored.opponent))
    return position(trick, scored.seat, news) | {
        "hands": {
            side: in_order((held.card for held in trick.hands[seat]), trump)
            for side, seat in sides(scored.seat).items()
        },
        "declared": [str(held.card) for hand in trick.hands for held in hand if held.served],
        # With their copies, so that each can be found in its hand.
        "led": str(trick.led),
        "reply": str(trick.reply),
    }
