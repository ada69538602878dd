"""How a meeting stands, and what being away means."""

from collections.abc import Sequence

from bot.model.matches import SeatState
from bot.model.meetings.meeting import SeenMeeting, State
from bot.wording import names
from bot.wording.words import Phrase, Wording, phrase

_NAMES_LISTED = 10


def standing(words: Wording, meeting: SeenMeeting, name: str) -> Phrase:
    time = words.weekday_and_time(meeting.at)
    facts = {"mine": meeting.mine, "now": meeting.at_once, "came": meeting.they_came}
    return phrase(f"meeting-{meeting.state}", name=name, time=time, **facts)


def their_absence(words: Wording, name: str, until: float) -> Phrase:
    return phrase("away-theirs", name=name, date=words.day(until))


def own_absence(words: Wording, until: float) -> Phrase:
    return phrase("away-mine", date=words.day(until))


def table_notes(words: Wording, state: SeatState, name: str) -> dict[str, Phrase]:
    notes = {}
    if state.my_return:
        notes["own-absence"] = own_absence(words, state.my_return)
    if state.their_return and state.may_stop_waiting:
        notes["absence"] = phrase("away-waited-out", name=name, date=words.day(state.their_return))
    elif state.their_return:
        notes["absence"] = their_absence(words, name, state.their_return)
    if meeting := state.meeting:
        kind = "gathering" if meeting.state is State.BEGUN else "meeting"
        notes[kind] = standing(words, meeting, name)
    return notes


def exceptions(
    words: Wording, in_groups: Sequence[str], waited_too_long: Sequence[str]
) -> list[Phrase]:
    """The reader's own matches that will not wait."""
    return [
        phrase(key, names=words.all_of(map(names.short, people[:_NAMES_LISTED])))
        for key, people in (("away-in-groups", in_groups), ("away-too-late", waited_too_long))
        if people
    ]
