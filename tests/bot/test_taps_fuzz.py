"""Callback data comes from the client, so the parser must take anything."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.screens import callback_data

REAL = ["m:abc:0:12:meld KS1 QS2", "twin:abc:1:3:QS1", "accept:xyz:100101-1000", "go:rules"]
PIECES = sorted({piece for data in REAL for piece in data.split(":")})


@st.composite
def damaged(draw):
    data = draw(st.sampled_from(REAL))
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.text(max_size=3)) + data[start + draw(st.integers(0, 3)) :]


@settings(derandomize=True, max_examples=600, deadline=None, database=None)
@given(st.text(max_size=80) | damaged() | st.lists(st.sampled_from(PIECES)).map(":".join))
def test_data_is_refused_or_is_exactly_what_a_button_would_carry(data):
    tap = callback_data.decode(data)
    assert tap is None or callback_data.encode(tap) == data


def test_real_data_is_read():
    assert [callback_data.encode(callback_data.decode(data)) for data in REAL] == REAL
