"""Two whole deals, with both seats' views at every step, compared with the text files here.

After a change that is meant to alter them, write them again and read the difference:

    UPDATE_PLAYTHROUGHS=1 pytest tests/playthroughs
"""

import os
from pathlib import Path

import pytest

from engine.record import read_record
from tests.playthroughs.telling import tell

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    ("name", "record"), [("pinnacolo", "one-deal"), ("classic", "classic-to-1000")]
)
def test_a_deal_looks_to_each_seat_as_its_playthrough_says(name, record):
    told = tell(read_record((HERE.parent / "records" / f"{record}.json").read_bytes()).match)
    golden = HERE / f"{name}.txt"
    if os.environ.get("UPDATE_PLAYTHROUGHS") == "1":
        golden.write_text(told, encoding="utf-8", newline="\n")
        pytest.skip(f"wrote {golden.name}")
    assert told.splitlines() == golden.read_text(encoding="utf-8").splitlines()
