"""A brief run as a test: it must pass, and must have met every kind of people and of step."""

import re
import subprocess
import sys
from pathlib import Path

from tests.chaos.clock import STEPS

_ROOT = Path(__file__).parents[2]
# Only what the scripts make certain. One lucky deal can end a match to 500, with no sheet between.
_COUNTS = {
    "matches": 9,
    "matches finished": 4,
    "matches left open": 3,
    "matches to 500": 2,
    "matches against the beginner computer": 1,
    "matches against the club computer": 2,
    "matches against the expert computer": 1,
    "rematches against the computer": 1,
    "rematches between people": 1,
    "tournament matches": 6,
    "byes": 3,
    "matches ended by a deadline": 2,
    "tournament withdrawals": 1,
    "people erased after a match": 1,
    "people erased in mid-match": 2,
    "people with picture tables": 7,
    "people with text tables": 4,
    "people who used the app": 5,
    "clock steps across a restart": 2,
    "clock steps while running": 2,
} | {f"clock {kind}": 1 for kind in STEPS}
_AT_LEAST_ONCE = (
    "hints",
    "pictures read",
    "last pictures drawn again",
    "moves sent from the app, answered 200",
    "moves sent from the app, answered 409",
    "switches between app and buttons",
    "live channels followed to their end",
    "dropped channel",
    "repeated request",
)


def python(*arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=_ROOT, capture_output=True, text=True, timeout=400)


def check_a_brief_run(*options, counts):
    done = python("-m", "tests.chaos", "--brief", "--matches", "9", *options)
    assert done.returncode == 0, done.stdout + done.stderr
    found = {name: int(n) for n, name in re.findall(r"^ *(\d+)  (.+)$", done.stdout, re.MULTILINE)}
    expected = _COUNTS | counts
    assert {name: found.get(name) for name in expected} == expected, done.stdout
    for name in _AT_LEAST_ONCE:
        assert found.get(name), done.stdout
