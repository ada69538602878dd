import pytest

from bot.chat.screens.words import words_for
from bot.wording.advice import hint
from engine.views.seat import view_of
from tests.chaos.brief import check_a_brief_run, python
from tests.chaos.checks.secrets import leaks_in_words, log_faults
from tests.support.positions import playout, start


@pytest.mark.chaos
@pytest.mark.process
def test_a_brief_run_loses_doubles_and_leaks_nothing():
    check_a_brief_run("--kills", "4", counts={"kills": 4})


@pytest.mark.chaos
@pytest.mark.process
def test_every_safeguard_is_still_where_its_patch_looks():
    script = "import bot.app, tests.chaos.safeguards as s\nfor name in s.PATCHES: s.remove(name)"
    done = python("-c", script)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("line", ["GET /bot7:s3cret/getMe", "has 10♥", "m:a:0:3:play QS1"])
def test_the_log_check_sees_a_token_or_a_card(line):
    assert len(list(log_faults(f"Playing.\n{line}\n", "7:s3cret"))) == 1


@pytest.mark.parametrize(
    ("words", "leaks"),
    [
        ("💡 10♦: beating it would cost your opponent A♦.", False),
        ("💡 10♦: beating it would cost your opponent K♦.", True),
        ("💡 10♦: only a trump can beat it.\nBruno holds A♦", True),
    ],
)
def test_only_a_hint_may_name_an_unseen_card_and_only_one_that_its_reasons_give(words, leaks):
    view = view_of(start("TD1", "AD1 AD2 KD1 KD2"), 0)
    assert bool(list(leaks_in_words(words, (), view))) == leaks


@pytest.mark.parametrize("seed", range(3))
def test_no_true_hint_passes_for_a_leak(seed):
    views = (view_of(match, match.turn) for match in playout(seed) if match.turn is not None)
    en = words_for("en")
    hints = [(en.html(hint(en, view, move)), view) for view in views for move in view.legal]
    assert [leak for words, view in hints for leak in leaks_in_words(words, (), view)] == []
