"""Asking before a match is ended early."""

from bot.chat.screens.actions import CallOffUnplayed, ConfirmClaim, PlayOn, Resign
from bot.chat.screens.screen import Screen, lines
from bot.chat.screens.words import Words
from bot.model.match_kinds import Kind
from bot.model.matches import ListedMatch, SeatState
from bot.wording import names
from bot.wording.endings import LEAVING


def claim_question(words: Words, match_id: str, opponent: str) -> Screen:
    keyboard = [
        [words.button("claim-yes", ConfirmClaim(match_id), "danger")],
        [words.button("claim-no", PlayOn(match_id))],
    ]
    return Screen(words.html("claim-question", name=names.shown(opponent)), keyboard)


def resign_question(words: Words, match: ListedMatch, state: SeatState) -> Screen:
    match_id, may_call_off = match.match_id, state.may_call_off
    keyboard = [
        [words.button("resign-yes", Resign(match_id), "danger")],
        *[[words.button("call-off", CallOffUnplayed(match_id), "primary")]] * may_call_off,
        [words.button("resign-no", PlayOn(match_id))],
    ]
    key = LEAVING.get(match.kind, "resign-question")
    question = words.html(
        key, name=names.short(match.opponent), mine=match.mine, theirs=match.theirs
    )
    note = "resign-in-tournament" if state.kind is Kind.TOURNAMENT else None
    note = "resign-or-call-off" if may_call_off else note
    return Screen(lines(question, words.html(note) if note else None), keyboard)
