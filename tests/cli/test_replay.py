import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from bot.cli.replay import replay as command
from engine.fingerprint import fingerprint
from engine.match import Match
from engine.record import Record, write_record
from engine.shuffle import deal_next
from tests.support.positions import DEFAULT, after, finished, start

RECORDS = Path(__file__).parents[1] / "records"
SAMPLES = ["one-deal", "declaring", "classic-to-1000"]


def replay(*arguments, charset="utf-8"):
    runner = CliRunner(charset, env={"COLUMNS": "100", "FORCE_COLOR": None})
    return runner.invoke(command, list(map(str, arguments)), catch_exceptions=False)


def lines(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


@pytest.fixture
def saved(tmp_path):
    def save(match, players=("Anna", "Bruno")):
        path = tmp_path / "match.json"
        path.write_text(write_record(Record(players, match)), encoding="utf-8")
        return path

    return save


@pytest.fixture
def illegal(tmp_path):
    path = tmp_path / "illegal.json"
    path.write_text((RECORDS / "declaring.json").read_text().replace("play 9C2", "play AH2"))
    return path


def test_the_samples_give_exactly_their_expected_lines():
    result = replay("--json", *(RECORDS / f"{name}.json" for name in SAMPLES))
    expected = [(RECORDS / f"{name}.expected.json").read_text().strip() for name in SAMPLES]
    assert (result.exit_code, result.stdout.splitlines()) == (0, expected)


def test_each_refused_file_gets_its_line_and_later_files_still_run(tmp_path, illegal):
    files = [tmp_path / "gone.json", tmp_path, illegal / "x", illegal, RECORDS / "one-deal.json"]
    result = replay("--json", *files)
    *refused, last = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, last["ok"]) == (1, True)
    errors = [line["error"] for line in refused]
    assert errors == ["file_not_found", "not_a_file", "unreadable_file", "card_not_held"]
    assert refused[-1] == {
        "ok": False,
        "error": "card_not_held",
        "deal": 0,
        "move": 1,
        "message": "play AH2: the player to move does not hold that card",
    }


def test_between_deals_nobody_is_to_move(saved):
    path = saved(Match(DEFAULT, 5000, finished(0).deals))
    line = json.loads(replay("--json", path).stdout)
    assert (line["over"], line["turn"], line["legal"]) == (False, None, [])
    assert "Deal 2 is still to be dealt" in replay(path).stdout


def test_without_a_file_it_says_how_it_is_used():
    result = replay()
    assert result.exit_code == 2
    assert "FILE..." in result.stderr


@pytest.mark.process
def test_the_pinnacolo_command_gives_json_without_loading_rich():
    code = (
        "import sys; from bot.cli.commands import pinnacolo; "
        "pinnacolo(['replay', '--json', sys.argv[1]], standalone_mode=False); "
        "sys.exit('rich' in sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, RECORDS / "declaring.json"],
        capture_output=True,
        cwd=RECORDS.parents[1],
    )
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_deal_is_told_trick_by_trick_with_its_sheet_and_result():
    result = replay(RECORDS / "one-deal.json")
    expected = [
        "Anna against Bruno: one deal, pinnacolo rules",
        "Bruno deals and turns up 10♦: diamonds are trump.",
        "1 9♠ Anna 9♠ Bruno Anna +0 royal marriage +40 K♦ Q♦",
        "2 Q♣ Anna 10♣ Bruno Bruno +13 Dis +10 swapped for 10♦",
        "12 J♦ Anna J♥ Bruno Anna +4 Anna draws and shows 10♥",
        "Bruno takes the upcard 9♦",
        "24 K♠ Bruno 10♦ Anna Anna +14",
        "Declarations 470 90",
        "Cards taken 147 125",
        "Last trick 10 0",
        "Rounding +3 0",
        "Deal 630 215",
        "Anna wins: Anna 630, Bruno 215.",
    ]
    assert [line for line in lines(result) if line in expected] == expected
    assert result.exit_code == 0


def test_a_longer_match_has_a_running_total_on_each_sheet():
    totals = [x for x in lines(replay(RECORDS / "classic-to-1000.json")) if x.startswith("Match")]
    assert (len(totals), totals[1], totals[-1]) == (5, "Match 370 500", "Match 1100 1340")


def test_an_unfinished_trick_shows_its_lead_and_who_is_to_move(saved):
    told = lines(replay(saved(after(start("AS", upcard="9H"), "play AS"))))
    assert "1 A♠ Anna" in told
    assert "Bruno is to move: Anna 0, Bruno 10." in told


def test_a_resignation_is_told(saved):
    assert "Anna resigns. Bruno wins: Anna 0, Bruno 0." in lines(replay(saved(start().resign(0))))


def test_an_error_names_the_file_deal_move_and_cause_and_later_files_still_run(illegal):
    result = replay(illegal, RECORDS / "one-deal.json")
    assert result.exit_code == 1
    assert result.stderr == (
        f"{illegal}, deal 1, move 2: play AH2: the player to move does not hold that card"
        " [card_not_held]\n"
    )
    assert "Anna wins" in result.stdout


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("[/bold] :smile:", "[/bold] :smile:"),
        ("\x1b[2JAnna\x07\x9b", "?[2JAnna??"),
        ("Anna\r\nwins\u202e", "Anna wins?"),
        ("Anna \ud83d", "Anna ?"),
        (" ", "Seat 0"),
        ("Bruno", "Bruno (0)"),
        ("x" * 500, "x" * 24),
    ],
    ids=["markup", "escapes", "line breaks", "half an emoji", "blank", "namesakes", "long"],
)
def test_a_name_is_only_ever_text(saved, name, shown):
    output = replay(saved(finished(0), (name, "Bruno"))).stdout
    assert f"\n{shown} holds " in output
    assert output.replace("\n", "").isprintable()


@pytest.mark.parametrize(("charset", "name"), [("ascii", "Pap? ?"), ("cp1252", "Papà ?")])
def test_a_terminal_without_unicode_gets_letters_for_suits(saved, charset, name):
    result = replay(saved(finished(0), ("Papà 🂡", "Bruno")), charset=charset)
    assert (result.exit_code, f"{name} holds " in result.stdout) == (0, True)
    assert "turns up 10D" in replay(RECORDS / "one-deal.json", charset=charset).stdout


def test_a_verified_fingerprint_is_printed_in_both_forms(saved):
    match = deal_next(Match(DEFAULT), Random(1))
    path, digest = saved(match), fingerprint(match.deals[0])
    printed = lines(replay(path))
    assert printed[printed.index(digest) - 1].startswith("Fingerprint verified.")
    assert json.loads(replay("--json", path).stdout)["deals"][0]["fingerprint"] == digest


def test_a_deal_without_a_fingerprint_is_not_called_verified(saved):
    assert "verified" not in replay(saved(start())).stdout


@pytest.mark.parametrize(
    ("match", "words"),
    [
        (start().forfeit(0), "Anna stays silent and forfeits. Bruno wins: Anna 0, Bruno 0."),
        (start().call_off(), "The match is called off, with no winner: Anna 0, Bruno 0."),
    ],
)
def test_a_match_cut_short_says_how(saved, match, words):
    assert words in lines(replay(saved(match)))
