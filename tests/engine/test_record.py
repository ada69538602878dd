import json
from itertools import product
from pathlib import Path

import pytest

from engine.errors import Reason
from engine.match import Match
from engine.record import _RULES_BROKEN, Record, RecordError, read_record, write_record
from engine.rules import CHOICES, Rules
from tests.support.positions import CLASSIC, DEFAULT

RECORDS = Path(__file__).parents[1] / "records"
TEXT = (RECORDS / "declaring.json").read_text()
SAMPLE = json.loads(TEXT)
[OPEN_DEAL] = SAMPLE["deals"]
[WHOLE_DEAL] = json.loads((RECORDS / "one-deal.json").read_text())["deals"]
DECK = OPEN_DEAL["deck"]


def changed(**keys):
    return json.dumps(SAMPLE | keys)


def with_deal(**keys):
    return changed(deals=[OPEN_DEAL | keys])


def refusal(data):
    with pytest.raises(RecordError) as refused:
        read_record(data)
    return refused.value


SAME_RECORD = {
    "utf-8 with a BOM": TEXT.encode("utf-8-sig"),
    "text with a BOM": "\ufeff" + TEXT,
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "utf-16 without a BOM": TEXT.encode("utf-16-le"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "lower case": with_deal(deck=DECK.lower(), moves=[m.lower() for m in OPEN_DEAL["moves"]]),
    "capitals": TEXT.upper().replace("ANNA", "Anna").replace("BRUNO", "Bruno"),
    "10 for T": TEXT.replace("T", "10"),
    "extra spaces": TEXT.replace("1 ", "1 \\t\u00a0").replace('"play ', '"  play  '),
    "spaces in a key": TEXT.replace('"moves"', '" moves "'),
    "unknown keys": changed(proof={"a": 1, "A": 2}, deals=[OPEN_DEAL | {"note": None}]),
    "an unknown key twice": TEXT.replace("{", '{"note": 1, "note": 2,', 1),
    "nobody resigned": changed(resigned=None),
    "no rules or target": json.dumps({k: SAMPLE[k] for k in ("format", "players", "deals")}),
}


@pytest.mark.parametrize("form", SAME_RECORD)
def test_a_record_reads_the_same_however_it_was_saved_or_typed(form):
    assert read_record(SAME_RECORD[form]) == read_record(TEXT)


@pytest.mark.parametrize(
    ("written", "rules"),
    [
        ({}, DEFAULT),
        ({"preset": " Classic"}, CLASSIC),
        ({"ace": 11}, Rules(ace=11)),
        ({"rounding": "up", "preset": "classic"}, Rules(11, "up", 0, True, False, True)),
    ],
)
def test_rules_are_a_preset_options_both_or_neither(written, rules):
    assert read_record(changed(rules=written)).match.rules == rules


def test_every_set_of_house_rules_is_written_and_read_back():
    for choice in product(*CHOICES.values()):
        record = Record(("A", "B"), Match(Rules(**dict(zip(CHOICES, choice, strict=True)))))
        assert read_record(write_record(record)) == record


def test_a_sample_is_written_as_it_was_read():
    assert json.loads(write_record(read_record(TEXT))) == SAMPLE


def test_a_name_with_half_an_emoji_can_still_be_saved():
    record = Record(("Anna \ud83d", "B"), Match(DEFAULT))
    assert read_record(write_record(record).encode()) == record


def test_a_resignation_gives_the_match_to_the_other_seat():
    assert read_record(changed(resigned=1)).match.winner == 0


TWO_DEALS = [WHOLE_DEAL, OPEN_DEAL | {"dealer": 0}]
REFUSED = [
    (b"", "bad_json", None, None, "empty"),
    (TEXT[:60], "bad_json", None, None, "line 6"),
    (TEXT.replace("Anna", "Papà").encode("cp1252"), "bad_json", None, None, "line 8 is not UTF-8"),
    ("[" * 100_000, "bad_json", None, None, "too deep"),
    ("[]", "bad_record", None, None, "must be an object, not a list"),
    ("{}", "bad_record", None, None, "format must be a whole number, and is missing"),
    ('{"format": 1}', "bad_record", None, None, "deals must be a list"),
    ('{"format": 2, "deals": {}}', "unknown_format", None, None, "not 2"),
    (changed(format=True), "bad_record", None, None, "not true"),
    (changed(target=-1), "bad_record", None, None, "target must be 0"),
    (changed(target="1000"), "bad_record", None, None, 'not "1000"'),
    (changed(Target=1000), "bad_record", None, None, "'target' appears twice"),
    (changed(players=["Anna"]), "bad_record", None, None, "two names"),
    (changed(resigned=2), "bad_record", None, None, "resigned must be seat 0 or 1"),
    (changed(deals=[WHOLE_DEAL], resigned=0), "match_over", None, None, "resigned"),
    (changed(rules="classic"), "bad_rules", None, None, "must be an object"),
    (changed(rules={"preset": "rummy"}), "bad_rules", None, None, "pinnacolo or classic"),
    (changed(rules={"jokers": 2}), "bad_rules", None, None, "'jokers' is not a rule"),
    (changed(rules={"ace": 12}), "bad_rules", None, None, "15 or 11"),
    (changed(rules={"late_nine": False}), "bad_rules", None, None, "0 or 10"),
    (changed(rules={"head_trump": 1}), "bad_rules", None, None, "false or true"),
    (TEXT.replace('"preset"', '"ace": 11, "ace": 15, "preset"'), "bad_rules", None, None, "twice"),
    (changed(deals=[7]), "bad_record", 0, None, "a deal must be an object"),
    (with_deal(dealer=2), "bad_record", 0, None, "seat 0 or 1"),
    (with_deal(moves="draw"), "bad_record", 0, None, "moves must be a list"),
    (
        TEXT.replace('"deck"', '"dealer": 0, "deck"'),
        "bad_record",
        0,
        None,
        "'dealer' appears twice",
    ),
    (with_deal(deck=None), "bad_deck", 0, None, "missing"),
    (with_deal(deck=DECK[4:]), "bad_deck", 0, None, "has 47"),
    (with_deal(deck=DECK.replace("QD1", "QD2")), "bad_deck", 0, None, "repeats QD2 and lacks QD1"),
    (with_deal(deck=DECK.replace("QD1", "8D1")), "bad_deck", 0, None, "'8D1' is not a card"),
    (with_deal(moves=["play 9D2", "pass"]), "bad_move", 0, 1, "'pass' is not a move"),
    (with_deal(moves=["meld"]), "bad_move", 0, 0, "is not a move"),
    (with_deal(moves=["play 9D"]), "bad_move", 0, 0, "is not a card"),
    (with_deal(moves=["meld KD1 KD1"]), "bad_move", 0, 0, "twice"),
    (with_deal(moves=[3]), "bad_move", 0, 0, "must be text"),
    (with_deal(moves=["play 9D2", "play 9D1"]), "card_not_held", 0, 1, "play 9D1: "),
    (changed(deals=TWO_DEALS), "match_over", 1, None, "already over"),
    (changed(deals=TWO_DEALS[::-1], target=1000), "deal_unfinished", 1, None, "not finished"),
    (changed(deals=[WHOLE_DEAL, OPEN_DEAL], target=1000), "repeated_dealer", 1, None, "alternates"),
]


@pytest.mark.parametrize(
    ("data", "code", "deal", "move", "words"), REFUSED, ids=[case[-1] for case in REFUSED]
)
def test_a_refusal_gives_its_code_its_place_and_its_cause(data, code, deal, move, words):
    error = refusal(data)
    assert (error.code, error.deal, error.move) == (code, deal, move)
    assert words in str(error)


@pytest.mark.parametrize(("target", "code"), [(0, "match_over"), (1000, "deal_over")])
def test_a_move_after_the_last_trick_is_refused(target, code):
    moves = [*WHOLE_DEAL["moves"], "draw"]
    error = refusal(changed(deals=[WHOLE_DEAL | {"moves": moves}], target=target))
    assert (error.code, error.deal, error.move) == (code, 0, len(moves) - 1)


def test_every_rule_that_can_be_broken_has_its_words_and_its_line_in_the_docs():
    docs = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    assert set(_RULES_BROKEN) == set(Reason)
    codes = {*Reason, *(case[1] for case in REFUSED)}
    assert [code for code in codes if f"`{code}`" not in docs] == []
