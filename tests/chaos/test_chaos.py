import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.chaos.check_secrets import log_faults

ROOT = Path(__file__).parents[2]


def python(*arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)


def test_a_brief_run_loses_doubles_and_leaks_nothing():
    done = python("-m", "tests.chaos", "--brief", "--matches", "6", "--kills", "4")
    assert done.returncode == 0, done.stdout + done.stderr
    for count in ("4  kills", "2  matches finished", "4  matches left open"):
        assert re.search(rf" {count}$", done.stdout, re.MULTILINE), done.stdout


def test_every_safeguard_is_still_where_its_patch_looks():
    script = "import bot.app, tests.chaos.safeguards as s\nfor name in s.PATCHES: s.remove(name)"
    done = python("-c", script)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("line", ["GET /bot7:s3cret/getMe", "has 10♥", "m:a:0:3:play QS1"])
def test_the_log_check_sees_a_token_or_a_card(line):
    assert len(list(log_faults(f"Playing.\n{line}\n", "7:s3cret"))) == 1
