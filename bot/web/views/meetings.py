"""A meeting with one opponent, and the player's own absence."""

from bot.model.meetings import times
from bot.model.meetings.meeting import AHEAD, SeenMeeting, State
from bot.usecases.meetings.queries import Absence, Plans
from bot.web.answers import meetings as answers
from bot.web.views.portraits import Portraits
from bot.wording import names
from bot.wording.meetings import exceptions, own_absence, standing, their_absence
from bot.wording.words import Wording


def meeting(words: Wording, portraits: Portraits, plans: Plans, now: float) -> answers.Meeting:
    name, seen = names.short(plans.opponent), plans.meeting
    if seen and (seen.state is State.HELD or now - seen.at > times.SITTING_SECONDS):
        seen = None
    title, *notes = words.plain("meeting-question", name=name).splitlines()
    ahead = seen if seen and seen.state in AHEAD else None
    if seen:
        title = words.text(standing(words, seen, name))
        notes = [words.plain("meeting-will-ring")] * (seen.state is State.AGREED)
    if ahead and not plans.playing:
        notes.append(words.plain("meeting-will-deal"))
    if plans.their_return:
        notes.append(words.text(their_absence(words, name, plans.their_return)))
    question = words.plain("away-stop-question", name=name) if plans.may_stop_waiting else None
    return {
        "language": words.language,
        "name": words.name(name),
        "portrait": portraits(plans.opponent_id),
        "state": seen.state if seen else None,
        "at": int(seen.at) if seen else None,
        "title": title,
        "notes": notes,
        "can": [] if not ahead else ["agree", "decline"] if ahead.asks_me else ["cancel"],
        "match": plans.match_id if plans.playing else None,
        "suggested": times.next_hour(now),
        "furthest": times.FURTHEST_DAYS,
        "question": question,
    }


def listed(
    words: Wording, portraits: Portraits, seen: SeenMeeting, opponent_id: int, opponent: str
) -> answers.ListedMeeting:
    name = names.short(opponent)
    return {
        "match": seen.match_id,
        "name": words.name(name),
        "portrait": portraits(opponent_id),
        "state": seen.state,
        "waits": seen.asks_me or seen.calls_me,
        "text": words.text(standing(words, seen, name)),
    }


def absence(words: Wording, own: Absence) -> answers.Absence:
    until, about = own.until, words.plain("away-about")
    warnings = map(words.text, exceptions(words, own.in_groups, own.waited_too_long))
    return {
        "language": words.language,
        "until": until,
        "title": words.text(own_absence(words, until)) if until else "",
        "notes": [words.plain("away-wish") if until else about, *warnings],
        "limits": words.plain("away-limits"),
        "lengths": [
            {"days": days, "label": words.plain("button-away-days", days=days)}
            for days in times.ABSENCE_DAYS
        ],
    }


def guests_absence(words: Wording, name: str, until: float) -> str:
    return words.text(their_absence(words, names.short(name), until))


def their_return(words: Wording, until: float | None) -> str | None:
    """For a row that already has their name."""
    return words.plain("away-listed", date=words.day(until)) if until else None
