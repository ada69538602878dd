"""The notes on a table, by kind. The chat and the app each place them in their own way."""

from markupsafe import Markup

from bot.chat.screens.matches.table_extras import TableExtras
from bot.wording.advice import hint
from bot.wording.words import Words
from engine.tricks import EARLY_TRICKS
from engine.views.seat import View


def notes_for(words: Words, view: View, extras: TableExtras, name: str) -> dict[str, Markup]:
    notes = {}
    if extras.practice:
        notes["practice"] = words.html("table-practice")
    if extras.daily and view.tricks == 0:
        notes["daily"] = words.html("table-daily")
    if view.late and view.tricks == EARLY_TRICKS:
        notes["late"] = words.html("table-late", head_trump=view.rules.head_trump)
    if extras.remark and extras.preferences.remarks:
        said = words.plain(f"remark-{extras.remark}")
        notes["remark"] = words.html("table-remark", name=name, remark=said)
    if extras.call:
        notes["nudge"] = words.html(f"table-{extras.call}", name=name)
    if extras.claim:
        date = words.day_and_time(extras.claim_at) if extras.claim_at else ""
        notes["claim"] = words.html(f"table-claim-{extras.claim}", name=name, date=date)
    elif extras.may_claim:
        notes["claim"] = words.html("table-may-claim", name=name)
    if extras.lesson:
        notes["lesson"] = words.html(extras.lesson.key)
    if extras.hint:
        notes["hint"] = hint(words, view, extras.hint)
    return notes
