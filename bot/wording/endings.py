"""How a match came out, in words."""

from bot.model.matches import MatchResult, Record
from bot.wording import names
from bot.wording.words import Argument, Phrase, phrase
from engine.cards import other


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


def compared(gain: int) -> dict[str, Argument]:
    return {"how": "better" if gain > 0 else "worse" if gain < 0 else "same", "points": abs(gain)}


def record(opponent: str, tally: Record) -> Phrase:
    won, lost, drawn = tally
    return phrase("result-record", name=names.short(opponent), won=won, lost=lost, drawn=drawn)
