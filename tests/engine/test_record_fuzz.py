"""Whatever a file holds, it is read or refused with a RecordError, and limits are kept."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.fields import MAX_DEPTH
from engine.record import MAX_BYTES, RecordError, read_record, write_record

SAMPLE = (Path(__file__).parents[1] / "records" / "declaring.json").read_bytes()
WORDS = ["play", "meld", "dis", "swap", "draw", "QS1", "10h2", "9H1", "classic", "\ud800", "²"]
KEYS = ["format", "rules", "target", "players", "deals", "resigned", "preset", "ace", "rounding"]
KEYS += ["forfeited", "called_off", "salt", "fingerprint"]
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=5,
)
seeded = settings(max_examples=200, derandomize=True, database=None, deadline=None)


def check(data):
    try:
        record = read_record(data)
    except RecordError as error:
        said = str(error)
    else:
        said = write_record(record)
        assert write_record(read_record(said)) == said
    assert said.encode()


@seeded
@given(st.integers(0, len(SAMPLE)), st.integers(0, 40), st.binary(max_size=8))
def test_damaged_bytes(at, cut, junk):
    check(SAMPLE[:at] + junk + SAMPLE[at + cut :])


@seeded
@given(st.data(), VALUES)
def test_any_value_in_any_place(data, value):
    record = json.loads(SAMPLE)
    deal = record["deals"][0]
    places = [(record, KEYS), (record.setdefault("rules", {}), KEYS), (deal, list(deal))]
    holder, keys = data.draw(st.sampled_from([*places, (deal["moves"], range(len(deal["moves"])))]))
    holder[data.draw(st.sampled_from(keys))] = value
    check(json.dumps(record))


def test_the_size_limit_is_exact():
    assert read_record(SAMPLE.ljust(MAX_BYTES)).match.deals
    with pytest.raises(RecordError, match="at most 4 MiB"):
        read_record(SAMPLE.ljust(MAX_BYTES + 1))


def test_the_nesting_limit_is_exact_and_ignores_brackets_in_text():
    def nested(levels):
        note = "[" * (levels - 1) + json.dumps('\\"' + "[" * 99) + "]" * (levels - 1)
        return f'{{"format": 1, "target": 7, "deals": [], "note": {note}}}'

    assert read_record(nested(MAX_DEPTH)).match.target == 7
    with pytest.raises(RecordError, match="limit is 32 levels"):
        read_record(nested(MAX_DEPTH + 1))
