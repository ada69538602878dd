"""Choosing a level."""

from bot.chat.screens.actions import PlayComputerOn
from bot.chat.screens.screen import Screen, lines
from bot.chat.screens.terms import terms_text
from bot.chat.screens.words import Words
from bot.model.terms import Terms
from engine.players.levels import Level


def levels(words: Words, terms: Terms) -> Screen:
    keyboard = [[words.button(f"level-{level}", PlayComputerOn(level, terms))] for level in Level]
    return Screen(lines(words.html("levels"), "", terms_text(words, terms)), keyboard)
