"""How a match came out, in words."""

from bot.model.match_kinds import Kind
from bot.model.matches import How, MatchResult, Record
from bot.wording import names
from bot.wording.words import Argument, Phrase, phrase
from engine.cards import other

LEAVING = {Kind.PRACTICE: "practice-question", Kind.TUTORIAL: "lesson-question"}
"""The question before resigning, where nobody wins by it."""


def title(result: MatchResult) -> Phrase:
    deal = result.deal
    mine, theirs = (deal.sheet.columns[seat] for seat in (deal.seat, other(deal.seat)))
    if result.practice is None:
        totals = {"mine": mine.total, "theirs": theirs.total}
        key = f"result-{result.outcome}-{result.how}"
        return phrase(key, name=names.shown(deal.opponent), **totals)
    if not deal.played_out:
        return phrase("practice-left")
    gain = mine.score - theirs.score - result.practice.margin
    return phrase("practice-result", mine=mine.score, theirs=theirs.score, **compared(gain))


def after_the_lesson(how: How) -> tuple[Phrase, Phrase]:
    """A title, and a line. A lesson that is complete has been called off."""
    return phrase("lesson-left" if how == "resigned" else "lesson-done"), phrase("lesson-rest")


def compared(gain: int) -> dict[str, Argument]:
    return {"how": "better" if gain > 0 else "worse" if gain < 0 else "same", "points": abs(gain)}


def record(opponent: str, tally: Record) -> Phrase:
    won, lost, drawn = tally
    return phrase("result-record", name=names.short(opponent), won=won, lost=lost, drawn=drawn)
