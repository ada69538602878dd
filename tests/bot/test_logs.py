import logging
import subprocess
import sys

import pytest

from bot.logs import SafeFormatter

SECRET = "AAHdqTcvCH1vGWJxfSeofSAs0K5PALDsaw-"


def formatted(message, *arguments, name="bot.chat"):
    record = logging.LogRecord(name, logging.ERROR, "x.py", 1, message, arguments, None)
    return SafeFormatter().format(record).partition(" ERROR ")[2]


@pytest.mark.parametrize(
    ("argument", "shown"),
    [
        (f"http://h/bot123:{SECRET}/getMe", "http://h/bot[token]/getMe"),
        ("postgresql://me:p@ss@db/x", "postgresql://me:[password]@db/x"),
        ("QS1 10♥", "[card] [card]"),
        ("Ugo\n\x1b[2J\u202e", r"Ugo\n\x1b[2J\u202e"),
        ("Bad Gateway (502). Parsing the server response b'hand' failed", "Bad Gateway (502)"),
        (KeyError("hand"), "KeyError"),
        (OSError(28, "No space left on device"), "OSError: No space left on device"),
    ],
)
def test_our_own_lines_are_cleaned(argument, shown):
    assert formatted("%s", argument) == shown


def test_a_library_line_gives_its_place_and_not_its_text():
    said = formatted("Invalid JSON: %s", "hand", name="telegram.request")
    assert said == "telegram.request reports a problem at x.py:1."


@pytest.mark.process
def test_uncaught_errors_show_frames_and_types_but_no_message():
    code = """
import sys, threading, warnings
from bot.logs import start_logging
start_logging("DEBUG")
def deal():
    try:
        raise KeyError(sys.argv[1])
    except KeyError as error:
        raise ExceptionGroup(sys.argv[1], [ValueError(sys.argv[1])]) from error
warnings.warn(sys.argv[1])
thread = threading.Thread(target=deal)
thread.start()
thread.join()
deal()
"""
    done = subprocess.run([sys.executable, "-c", code, "concealed"], capture_output=True, text=True)
    assert done.returncode == 1
    assert "concealed" not in done.stderr
    assert [done.stderr.count(kind) for kind in ("\nKeyError\n", "| ValueError\n")] == [2, 2]
    assert "in deal" in done.stderr
