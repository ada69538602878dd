import json
import re
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from engine.cards import SEATS, parse_deck
from engine.fingerprint import fingerprint, sealed_text
from engine.match import Match
from engine.record import Record, RecordError, read_record, write_record
from engine.shuffle import deal_next
from engine.views.seat import view_of
from tests.support.positions import DEFAULT, start

MATCH = deal_next(Match(DEFAULT), Random(1))
RECORD = Record(("Anna", "Bruno"), MATCH)
WRITTEN = json.loads(write_record(RECORD))
[DEAL] = WRITTEN["deals"]


def with_deal(**keys):
    return json.dumps(WRITTEN | {"deals": [DEAL | keys]})


def test_the_fingerprint_is_the_hash_of_the_salt_and_deck_as_the_record_spells_them():
    text = f"{DEAL['salt']} {DEAL['deck']}"
    assert sealed_text(MATCH.deals[0]) == text
    assert fingerprint(MATCH.deals[0]) == DEAL["fingerprint"] == sha256(text.encode()).hexdigest()


def test_the_example_in_the_docs_is_true():
    docs = (Path(__file__).parents[2] / "docs" / "fair-deals.md").read_text("utf-8")
    salt, deck = re.search(r"printf %s '(\w+) (.+)'", docs).groups()
    assert fingerprint(Match(DEFAULT).deal(0, parse_deck(deck), salt).deals[0]) in docs


def test_each_deal_gets_its_own_salt_of_32_digits_with_leading_zeros_kept():
    salts = {deal_next(Match(DEFAULT), Random(seed)).deals[0].salt for seed in range(100)}
    assert len(salts) == 100
    assert all(re.fullmatch("[0-9a-f]{32}", salt) for salt in salts)
    assert any(salt.startswith("0") for salt in salts)


def test_the_fingerprint_stays_the_same_through_the_deal():
    match = MATCH
    while not match.over:
        match = match.apply(match.legal[0])
    assert fingerprint(match.deals[0]) == DEAL["fingerprint"]


def test_a_deal_without_a_salt_has_no_fingerprint():
    [deal] = start().deals
    assert (sealed_text(deal), fingerprint(deal)) == (None, None)


@pytest.mark.parametrize("seat", SEATS)
def test_a_view_holds_nothing_of_the_salt(seat):
    unsalted = replace(MATCH, deals=(MATCH.deals[0]._replace(salt=None),))
    assert view_of(MATCH, seat) == view_of(unsalted, seat)


@pytest.mark.parametrize("retype", [str, str.upper, str.lower, lambda t: f" {t[:16]} {t[16:]}"])
def test_letter_case_and_spacing_do_not_spoil_the_check(retype):
    retyped = {key: retype(DEAL[key]) for key in ("salt", "fingerprint")}
    assert read_record(with_deal(**retyped, deck=DEAL["deck"].lower())) == RECORD


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"deck": " ".join(reversed(DEAL["deck"].split()))}, "does not match"),
        ({"salt": "0" * 32}, "does not match"),
        ({"fingerprint": "0" * 64}, "does not match"),
        ({"salt": None}, "go together"),
        ({"fingerprint": None}, "go together"),
        ({"salt": "g" * 32}, "32 hex digits"),
        ({"salt": 7}, "must be text"),
        ({"fingerprint": DEAL["fingerprint"][:16]}, "64 hex digits"),
    ],
)
def test_a_broken_seal_is_refused(change, words):
    with pytest.raises(RecordError, match=words) as refused:
        read_record(with_deal(**change))
    error = refused.value
    assert (error.code, error.deal, error.move) == ("bad_fingerprint", 0, None)
