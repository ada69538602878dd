"""What can be done to a tournament by whoever runs it."""

from collections.abc import Sequence
from datetime import tzinfo
from typing import get_args

from bot.model.meetings.times import FURTHEST_DAYS
from bot.model.tournaments.choices import usual_start
from bot.model.tournaments.tournament import (
    ROUND_MINUTES,
    SWISS_ROUNDS,
    Act,
    Followed,
    Format,
    State,
)
from bot.web.answers import screens
from bot.web.answers import tournaments as answers
from bot.web.views import terms
from bot.web.views.tournaments.overview import headline
from bot.web.views.tournaments.standing import standing
from bot.wording.tournaments.outlook import plan_lines
from bot.wording.tournaments.questions import call_off_question, start_question, subjects_of
from bot.wording.words import Phrase, Wording, phrase


def screen(words: Wording, reader: Followed, zone: tzinfo | None) -> answers.Organising:
    held, me = reader.tournament, reader.player_id
    more = phrase("ask-extend", minutes=held.extension_seconds // 60, in_break=held.in_break)
    return {
        "language": words.language,
        "id": held.id,
        "state": held.state,
        "headline": headline(words, held),
        "round": held.round,
        "deadline": int(held.deadline),
        "own": standing(words, held, me),
        "arrangement": _arrangement(words, reader, zone) if held.state is State.OPEN else None,
        "extend": asked(words, [more], "extend-yes") if held.state is State.RUNNING else None,
        "may_close": bool(held.undecided),
        "subjects": [
            {"act": act, "players": [{"id": id_, "name": words.name(n)} for id_, n in of.items()]}
            for act in get_args(Act)
            if (of := subjects_of(held, act, me))
        ],
        "call_off": asked(words, call_off_question(held, me), "button-call-off-tournament-yes"),
    }


def asked(words: Wording, question: Sequence[Phrase], yes: str) -> answers.Asked:
    """What the chat has in bold, at the start, is the title."""
    (key, arguments), *rest = question
    title, _, text = words.plain(key, **arguments, end="\n").partition("\n")
    text = " ".join([text, *map(words.text, rest)]).strip()
    return {"title": title, "text": text, "yes": words.plain(yes)}


def _arrangement(words: Wording, reader: Followed, zone: tzinfo | None) -> answers.Arrangement:
    held = reader.tournament
    start = asked(words, start_question(held, reader.player_id), "button-start-yes")

    def option(label: str, name: str, value: str | int, chosen: object) -> screens.Option:
        return {"label": label, "chosen": value == chosen, "patch": {name: value}}

    return {
        **terms.editable(words, held.terms),
        "plan": list(map(words.text, plan_lines(words, held))),
        "formats": [
            option(words.plain("format", format=each), "format", each, held.format)
            for each in Format
        ],
        "rounds": [
            option(str(each), "rounds", each, held.rounds)
            for each in (SWISS_ROUNDS if held.format is Format.SWISS else ())
        ],
        "minutes": [
            option(words.plain("round-length", minutes=each), "minutes", each, held.round_minutes)
            for each in ROUND_MINUTES
        ],
        "starts_at": held.starts_at,
        "suggested": held.starts_at or usual_start(reader.now, zone),
        "furthest": FURTHEST_DAYS,
        "start_note": words.plain("choose-start-time", evening=held.is_evening),
        "start": start if held.can_be_started else None,
    }
