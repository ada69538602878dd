"""The review of a deal in the chat: a page for each costly decision."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from bot.chat.screens.actions import ReviewPage, TryAgain
from bot.chat.screens.matches.table import face_up_lines
from bot.chat.screens.screen import Keyboard, Screen, fits_a_caption, lines, paragraphs
from bot.model.people import Preferences
from bot.pictures import scene_in_review
from bot.wording import names
from bot.wording.advice import mistake_lines
from bot.wording.cards import SUITS, face_text, faces_text, in_hand_order
from bot.wording.speech import text_as_preferred
from bot.wording.words import Words
from engine.players.review import STAGES, Mistake


class Heading(NamedTuple):
    match_id: str
    deal: int
    opponent: str


def progress(words: Words, heading: Heading, stage: int) -> Screen:
    bar = "🟩" * stage + "⬜" * (len(STAGES) - stage)
    tricks = STAGES[stage]
    doing = words.html("review-progress", bar=bar, first=tricks[0], last=tricks[-1])
    return Screen(paragraphs([_title(words, heading), words.html("review-method")], [doing]))


def page(
    words: Words,
    preferences: Preferences,
    heading: Heading,
    mistakes: Sequence[Mistake],
    number: int,
) -> Screen:
    """The pages go round, so that their two buttons never change places."""
    title, method = _title(words, heading), words.html("review-method")
    if not mistakes:
        return Screen(paragraphs([title], [words.html("review-clean")], [method]))
    number %= len(mistakes)
    mistake, view = mistakes[number], mistakes[number].view
    where = words.html("review-moment", page=number + 1, pages=len(mistakes), trick=mistake.trick)
    situation = "declaring" if view.declaring else "reply" if view.led else "lead"
    hand = faces_text(in_hand_order((held.card.face for held in view.hand), view.trump))
    position = [
        words.html("review-hand", trump=SUITS[view.trump], cards=hand),
        *face_up_lines(words, view, names.short(heading.opponent)),
        words.html(f"review-{situation}", led=face_text(view.led) if view.led else ""),
    ]
    told = mistake_lines(words, mistake)
    keyboard = _keyboard(words, heading, mistakes, number)
    whole = Screen(
        paragraphs([title, None if number else method], [where, *position], told), keyboard
    )
    in_text = text_as_preferred(words, preferences, whole)
    # Short, so that the picture stays in sight; but a screen reader gets nothing from that.
    caption = in_text.html if preferences.spoken else lines(None if number else title, where, *told)
    if not (preferences.pictures and fits_a_caption(caption)):
        return in_text
    scene = scene_in_review(
        view,
        mistake.verdict.better,
        words.plain,
        four_colours=preferences.four_colours,
        opponent=heading.opponent,
    )
    return replace(in_text, html=caption, picture=scene, fallback=in_text)


def _title(words: Words, heading: Heading) -> Markup:
    return words.html("review-title", deal=heading.deal + 1, name=names.shown(heading.opponent))


def _keyboard(words: Words, heading: Heading, mistakes: Sequence[Mistake], number: int) -> Keyboard:
    match_id, deal, _ = heading
    again = [words.button("try-again", TryAgain(match_id, deal, mistakes[number].number))]
    steps = [
        words.button(key, ReviewPage(match_id, deal, (number + step) % len(mistakes)))
        for key, step in (("review-previous", -1), ("review-next", 1))
    ]
    return [again, steps] if len(mistakes) > 1 else [again]
