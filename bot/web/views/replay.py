"""A finished deal: its sheet, its tricks with both hands open, and its review."""

from collections.abc import Iterable

from bot.model.matches import DealSheet, Record
from bot.model.solo import Report
from bot.web.answers import table as answers
from bot.web.views.felt import earlier, in_order, sides, taken
from bot.wording import names
from bot.wording.advice import mistake_lines
from bot.wording.cards import capitalised, meld_name
from bot.wording.endings import record
from bot.wording.news import told
from bot.wording.words import Phrase, Wording, phrase
from engine.cards import Seat
from engine.events import Drew
from engine.players.review import STAGES
from engine.sheet import Column, Sheet
from engine.tricks import TRICKS
from engine.views.public import PublicTrick
from engine.views.recap import Trick


def deal(
    words: Wording, deal: DealSheet, tricks: list[Trick], tally: Record | None
) -> answers.Deal:
    """Of a pack that others have yet to play, it gives the score alone."""
    number, name, until = deal.sheet.deal_number + 1, names.short(deal.opponent), deal.sealed_until
    proof = answers.Proof(fingerprint=deal.fingerprint or "", text=deal.sealed_text)
    return {
        **columns(words, deal.sheet, deal.seat),
        "deal": number,
        "title": words.plain("sheet-title", deal=number, name=name),
        "trump": str(deal.trump),
        "record": words.text(record(deal.opponent, tally)) if tally else None,
        "sealed": words.plain("sheet-opens-later", date=words.day_and_time(until))
        if until
        else None,
        "proof": proof if deal.fingerprint and not until else None,
        "played_out": deal.played_out,
        "earlier": earlier(words, deal.to_recount, deal.seat),
        "tricks": [_trick(words, deal, trick) for trick in tricks],
    }


def review(words: Wording, report: Report) -> answers.Review:
    """Only its progress, while a stage is under way."""
    if report.stage is not None:
        return {
            "done": False,
            "progress": report.stage / len(STAGES),
            "forecast": [],
            "mistakes": [],
        }
    mistakes: list[answers.Mistake] = [
        {
            "decision": mistake.number,
            "trick": mistake.trick,
            "better": str(mistake.verdict.better),
            "points": round(mistake.verdict.points),
            "lines": list(map(words.text, mistake_lines(words, mistake))),
        }
        for mistake in report.mistakes
    ]
    return {"done": True, "progress": 1, "forecast": report.forecast or [], "mistakes": mistakes}


def columns(words: Wording, sheet: Sheet, near: Seat) -> answers.Sides[answers.Column]:
    return sides(near, lambda seat: _column(words, sheet.columns[seat]))


def position(
    words: Wording, trick: Trick | PublicTrick, sheet: Sheet, near: Seat, news: Iterable[Phrase]
) -> answers.Position:
    """A step of a replay, but for the players' cards. The last ends on the sheet's own score."""
    points = trick.points
    if trick.won.number == TRICKS:
        points = sheet.columns[0].score, sheet.columns[1].score
        news = [*news, phrase("replay-rounded")] if points != trick.points else news
    return {
        **taken(trick.won, near),
        "number": trick.won.number,
        "upcard": str(trick.upcard) if trick.upcard else None,
        "stock": trick.stock,
        "news": list(map(words.text, news)),
        "score": sides(near, points.__getitem__),
    }


def _column(words: Wording, column: Column) -> answers.Column:
    listed = [(capitalised(meld_name(words, meld)), meld.points) for meld in column.melds]
    listed.append((words.plain("row-cards"), column.cards))
    extra = ("picture-last", column.last_trick), ("row-rounding", column.rounding)
    listed += [(words.plain(key), points) for key, points in extra if points]
    rows = [answers.Row(label=label, points=points) for label, points in listed]
    return {"rows": rows, "score": column.score, "total": column.total}


def _trick(words: Wording, deal: DealSheet, trick: Trick) -> answers.OpenTrick:
    public = (event for event in trick.events if not isinstance(event, Drew))
    hands = [in_order((held.card for held in hand), deal.trump) for hand in trick.hands]
    news = told(words, deal.seat, public, names.short(deal.opponent))
    return {
        **position(words, trick, deal.sheet, deal.seat, news),
        "hands": sides(deal.seat, hands.__getitem__),
        "declared": [str(held.card) for hand in trick.hands for held in hand if held.served],
        # With their copies, so that each can be found in its hand.
        "led": str(trick.led),
        "reply": str(trick.reply),
    }
