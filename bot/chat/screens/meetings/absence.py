"""Saying that one is away, or back."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.screens import actions
from bot.chat.screens.labels import packed
from bot.chat.screens.screen import Screen, folded, paragraphs
from bot.chat.screens.words import Words
from bot.model.meetings.times import ABSENCE_DAYS
from bot.wording import names
from bot.wording.meetings import own_absence, their_absence
from bot.wording.words import Phrase


def choosing(words: Words, until: float | None, exceptions: Sequence[Phrase]) -> Screen:
    lengths = (words.button("away-days", actions.GoAway(days), days=days) for days in ABSENCE_DAYS)
    text = paragraphs(
        [words.html(own_absence(words, until)) if until else None],
        [words.html("away-about"), folded(words.html("away-limits"))],
        map(words.html, exceptions),
        [words.html("away-question")],
    )
    return Screen(text, packed(lengths))


def away(words: Words, until: float, exceptions: Sequence[Phrase]) -> Screen:
    keyboard = [
        [words.button("away-change", actions.OpenAbsence(choosing=1))],
        [words.button("away-back", actions.ComeBack())],
    ]
    status = words.html(own_absence(words, until)), words.html("away-wish")
    return Screen(paragraphs(status, map(words.html, exceptions)), keyboard)


def with_absence(words: Words, screen: Screen, name: str | None, until: float | None) -> Screen:
    """For a challenge to someone who may be away."""
    if until is None:
        return screen
    note = words.html(their_absence(words, names.short(name or ""), until))
    return replace(screen, html=paragraphs([screen.html], [note]))


def back(words: Words) -> Screen:
    return Screen(words.html("away-over"), [[words.button("away", actions.OpenAbsence())]])
