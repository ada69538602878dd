"""Imported by the process that each life of the bot is forked from.

A life lasts a few seconds, and would spend them importing, reading catalogues and drawing cards.
"""

from importlib import import_module
from random import Random

from bot import pictures
from bot.chat.screens.words import words_for
from bot.model.languages import LANGUAGES
from engine.match import Match
from engine.rules import Rules
from engine.shuffle import deal_next
from engine.views.seat import view_of

for name in ("bot.app", "bot.cli.commands", "aiosqlite", "psycopg"):
    import_module(name)
for dialect in ("sqlite", "postgresql"):
    import_module(f"sqlalchemy.dialects.{dialect}")

chance = Random(0)
for language in LANGUAGES:
    match, say = deal_next(Match(Rules()), chance), words_for(language).plain
    while match.turn is not None:
        pictures.draw(pictures.scene_of(view_of(match, match.turn), say, four_colours=False))
        match = match.apply(chance.choice(match.legal))
