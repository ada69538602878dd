import pytest

from bot.pictures.lettering import width_of
from tests.pictures.scenes import scene
from tests.support.positions import start


def label(name, language="it"):
    return scene(start(), language=language, opponent=name).opponent.label


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Computer ★★", "Computer"),
        ("  Nonna Pina", "Nonna"),
        ("Papa\N{COMBINING GRAVE ACCENT}", "Papà"),
        ("Łukasz", "Łukasz"),
        ("Massimiliano", "Massimiliano"),
        ("José-María", "José-María"),
        ("D’Angelo,", "D’Angelo"),
        ("🌸Anna🌸Maria", "Anna"),
        ("❤️ 👩‍👩‍👧 Anna❤️", "Anna"),
        ("~*_Anna_*~", "Anna"),
        ("𝓐𝓷𝓷𝓪", "Anna"),
        ("\u202eAn\u00adna\nRossi", "Anna"),
    ],
)
def test_the_first_word_is_shown_without_its_decoration(typed, shown):
    assert label(typed) == shown


@pytest.mark.parametrize(
    "typed", ["", " ", "🌸🌸", "...", "\u3164", "\ud83c", "محمد Ali", "שרה", "美咲", "Anna美", "TU"]
)
def test_a_name_that_cannot_be_drawn_or_is_the_readers_label_gives_way(typed):
    assert label(typed) == "Avversario"


def test_the_stand_in_is_in_the_readers_language():
    assert label("", "en") == "Opponent"


@pytest.mark.parametrize("typed", ["W" * 64, "Wolfeschlegelsteinhausen"])
def test_a_very_long_name_is_shortened(typed):
    shown = label(typed)
    assert shown.endswith("…")
    assert typed.startswith(shown[:-1])
    assert 120 < width_of(shown, 32) <= 170
