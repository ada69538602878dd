"""What follows the lesson."""

from dataclasses import replace

from bot.chat.screens import actions
from bot.chat.screens.invitations.offers import Offer
from bot.chat.screens.screen import Screen, lines
from bot.chat.screens.words import Words
from bot.model.matches import How
from bot.wording import names
from bot.wording.endings import after_the_lesson
from engine.players.levels import Level


def ending(words: Words, how: How, *, let_in: bool) -> Screen:
    """A private bot's guest is not `let_in` to begin a match."""
    play = words.button("play-beginner", actions.PlayComputer(Level.BEGINNER), "primary")
    keyboard = [[play], [words.command("challenge")]] if let_in else []
    return Screen(lines(*map(words.html, after_the_lesson(how))), keyboard)


def back_at_the_challenge(words: Words, card: Screen, offer: Offer, *, let_in: bool) -> Screen:
    """An invitation for someone who has had the lesson, and no match yet."""
    first, *rest = card.keyboard
    warm_up = [[words.button("warm-up", actions.WarmUp(offer.code))]] * let_in
    return replace(
        card,
        html=lines(card.html, "", words.html("lesson-back", name=names.short(offer.host))),
        keyboard=[first, *warm_up, *rest],
    )
