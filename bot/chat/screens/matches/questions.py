"""Asking before a match is ended early."""

from bot.chat.screens.actions import (
    AskToResign,
    CallOffUnplayed,
    ConfirmCallOff,
    ConfirmClaim,
    PlayOn,
    Resign,
)
from bot.chat.screens.screen import Screen, lines
from bot.chat.screens.words import Words
from bot.model.match_kinds import Kind
from bot.model.matches import ListedMatch, SeatState
from bot.wording import names


def claim_question(words: Words, match_id: str, opponent: str, refusal: str | None) -> Screen:
    """Every way to end a match whose other player has gone silent."""
    others = [
        [words.button("resign", AskToResign(match_id))],
        [words.button("claim-no", PlayOn(match_id))],
    ]
    if refusal:
        return Screen(words.html(f"refused-{refusal}"), others)
    ways = [
        [words.button("claim-yes", ConfirmClaim(match_id), "danger")],
        [words.button("call-off", ConfirmCallOff(match_id))],
    ]
    question = words.html("claim-question", name=names.shown(opponent))
    return Screen(lines(question, words.html("claim-or-call-off")), ways + others)


def resign_question(words: Words, match: ListedMatch, state: SeatState) -> Screen:
    match_id, may_call_off = match.match_id, state.may_call_off
    keyboard = [
        [words.button("resign-yes", Resign(match_id), "danger")],
        *[[words.button("call-off", CallOffUnplayed(match_id), "primary")]] * may_call_off,
        [words.button("resign-no", PlayOn(match_id))],
    ]
    key = "practice-question" if match.practice else "resign-question"
    question = words.html(
        key, name=names.short(match.opponent), mine=match.mine, theirs=match.theirs
    )
    note = "resign-in-tournament" if state.kind is Kind.TOURNAMENT else None
    note = "resign-or-call-off" if may_call_off else note
    return Screen(lines(question, words.html(note) if note else None), keyboard)
