"""The notes on a table, by kind. The chat and the app each place them in their own way."""

from bot.model.match_kinds import Kind
from bot.model.matches import SeatState
from bot.wording.advice import hint
from bot.wording.meetings import table_notes
from bot.wording.words import Phrase, Wording, phrase
from engine.tricks import EARLY_TRICKS
from engine.views.seat import View


def notes_for(words: Wording, view: View, state: SeatState, name: str) -> dict[str, Phrase]:
    notes = table_notes(words, state, name)
    if state.kind is Kind.PRACTICE:
        notes["practice"] = phrase("table-practice")
    if state.kind is Kind.DAILY and view.tricks == 0:
        notes["daily"] = phrase("table-daily")
    if view.late and view.tricks == EARLY_TRICKS:
        notes["late"] = phrase("table-late", head_trump=view.rules.head_trump)
    if state.remark and state.preferences.remarks:
        said = words.plain(f"remark-{state.remark}")
        notes["remark"] = phrase("table-remark", name=name, remark=said)
    if state.call:
        notes["nudge"] = phrase(f"table-{state.call}", name=name)
    if state.claim:
        date = words.day_and_time(state.claim_at) if state.claim_at else ""
        step = "open" if state.claim == "open" else "warned"
        notes["claim"] = phrase(f"table-claim-{step}", name=name, date=date, waits=state.would_wait)
    elif state.may_claim:
        notes["claim"] = phrase("table-may-claim", name=name)
    if state.lesson:
        notes["lesson"] = phrase(state.lesson.key)
    if state.hint:
        notes["hint"] = hint(words, view, state.hint)
    return notes
