import re
from collections import Counter
from importlib.resources import files
from itertools import product
from typing import get_args

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot.chat.screens.actions import Command
from bot.chat.screens.words import words_for
from bot.model.languages import LANGUAGES
from bot.usecases.refusals import Refusal


class Placeholders(Visitor):
    def __init__(self, entry):
        self.names, self.messages = set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)


def catalogue(language):
    texts = (f.read_text("utf-8") for f in files("bot").joinpath("locales", language).iterdir())
    entries = [entry for text in texts for entry in parse(text).body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert not [key for key, times in Counter(e.id.name for e in messages).items() if times > 1]
    found = {message.id.name: Placeholders(message) for message in messages}

    def names(key):
        return found[key].names.union(*map(names, found[key].messages)) - {"who"}

    return {key: names(key) for key in found}


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
def test_every_language_has_the_same_keys_and_placeholders(language):
    assert catalogue(language) == catalogue("en")


def test_a_commands_name_suits_telegram_and_means_one_thing_in_every_language():
    meanings = {}
    for language, command in product(LANGUAGES, get_args(Command)):
        line = words_for(language).plain(f"command-{command}")
        name = re.fullmatch(r"([a-z0-9_]{1,32}) - .{1,256}", line)[1]
        assert meanings.setdefault(name, command) == command


def test_every_refusal_has_words_that_fit_a_toast():
    for language in LANGUAGES:
        for refusal in Refusal:
            assert 0 < len(words_for(language).plain(f"refused-{refusal}")) <= 200
