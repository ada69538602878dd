from importlib.resources import files

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot.screens.words import words_for
from bot.usecases.refusals import Refusal


class Placeholders(Visitor):
    def __init__(self, entry):
        self.names = set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def catalogue(language):
    texts = (f.read_text("utf-8") for f in files("bot").joinpath("locales", language).iterdir())
    entries = [entry for text in texts for entry in parse(text).body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    return {e.id.name: Placeholders(e).names for e in entries if isinstance(e, ast.Message)}


def test_both_catalogues_have_the_same_keys_and_placeholders():
    assert catalogue("it") == catalogue("en")


def test_every_refusal_has_words_that_fit_a_toast():
    for language in ("it", "en"):
        for refusal in Refusal:
            assert 0 < len(words_for(language).plain(f"refused-{refusal}")) <= 200
