"""The CSV files: their format in each language, their names, and their rows."""

import csv
from dataclasses import replace
from io import StringIO

import pytest

from bot.model.circles import Venue
from bot.model.terms import Terms
from bot.model.tournaments.tournament import Entrant, Format, Pairing, Ruling, State, Tournament
from bot.wording.spreadsheets import tables
from bot.wording.spreadsheets.writing import as_csv, told_apart
from bot.wording.tournaments.results import called_in
from bot.wording.words import wording_for
from engine.rules import Rules

EN, IT = wording_for("en"), wording_for("it")
ORDINARY = [
    *("Anna", "Niccolò", "D'Angelo", "'Ntoni", "Anna-Maria", "Anna92", "Marco 2", "May", "R2D2"),
    *("Rossi, Anna", "Rossi; Anna", 'Gigi "il Re"', "😀 Ugo", "שרה", "محمد 7", "李雷", "#1 fan"),
    "Maria Antonietta della Rovere Sforza",
]
FORMULAS = ["=1+1", "+39 Ugo", "-Ugo-", "@ugo", "＝A1", "＋A1", "－A1", "＠A1", "\u200b=A1", '"=A1']
VALUES = [
    *("007", "1e5", "3/4", "3-1", "1,5", "1.5", "12:30", "7 pm", "50%", "€5", "(5)", "１２", "٣"),
    *("March 3", "3 mag", "Sept-20", "2040-01-11", "TRUE", "false", "Vero", "#N/A", "#DIV/0!"),
]


def rows_of(content, separator=","):
    return list(csv.reader(StringIO(content.decode("utf-8-sig"), newline=""), delimiter=separator))


def file_of(words, *names):
    called = told_apart(words, enumerate(names))
    return as_csv(words, ["won", "player"], [{"won": n, "player": called[n]} for n in called])


def written(*names):
    return [name for _, name in rows_of(file_of(EN, *names))[1:]]


def test_each_language_has_the_separator_that_its_spreadsheets_expect():
    assert file_of(EN, "Zoë") == '\ufeff"Won","Player"\r\n0,"Zoë"\r\n'.encode()
    assert file_of(IT, "Zoë") == '\ufeff"Vinte";"Nome"\r\n0;"Zoë"\r\n'.encode()


def test_an_ordinary_name_is_written_unchanged():
    assert written(*ORDINARY) == ORDINARY


def test_a_name_that_would_be_read_as_a_formula_or_a_value_is_marked_as_text():
    assert written(*FORMULAS, *VALUES) == [f"'{name}" for name in FORMULAS + VALUES]


@pytest.mark.parametrize("lead", [" ", "\t", "\r", "\n", "\u3000", "\u202e", " \t\x00"])
def test_nothing_hides_a_formula_or_breaks_a_row(lead):
    assert written(f"{lead}=A1", "An\r\nna") == ["'=A1", "Anna"]


@pytest.mark.parametrize("words", [EN, IT])
@pytest.mark.parametrize("separator", ",;")
def test_no_formula_appears_even_with_the_wrong_separator(words, separator):
    content = file_of(words, "a;=A1;", "a,=A1,", 'a;"=A1', "a, @A1", "=A1;-A1")
    cells = [cell.lstrip(' "') for row in rows_of(content, separator) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "@", "-"))]


def test_everybody_has_a_name_of_their_own():
    assert written("Ugo", "Jo", "UGO", "Jo", "Jo (1)", "", "", "\u3164") == [
        *("Ugo (1)", "Jo (1) (1)", "UGO (2)", "Jo (2)", "Jo (1) (2)"),
        *("Former player (1)", "Former player (2)", "👤 No name"),
    ]


def held(format_, names, *pairings, state=State.FINISHED):
    entrants = tuple(Entrant(n, name, withdrawn=name == "Elena") for n, name in enumerate(names))
    rounds = pairings[-1].round
    about = "id", Venue(-5), None, None, format_, Terms(Rules(), 0), 20, state, rounds, 0, None
    return Tournament(*about, entrants, pairings, rounds=rounds)


def lines_of(content):
    return [" | ".join(row) for row in rows_of(content)]


def test_a_swiss_shows_its_tie_breaks_and_how_each_match_was_decided():
    swiss = held(
        Format.SWISS,
        ["Anna", "Bruno", "Carla", "Dario", "Elena"],
        Pairing(1, 0, (0, 1), "a", "played", 1, (301, 412)),
        Pairing(1, 1, (2, 3), "b", "played", None, (350, 350)),
        Pairing(1, 2, (4, None), None, "bye", 4),
        Pairing(2, 0, (1, 4), None, "walkover", 1),
        Pairing(2, 1, (2, 0), "c", "resigned", 0, (3, 1)),
        Pairing(2, 2, (3, None), None, "bye", 3),
    )
    assert lines_of(tables.tournament_table(EN, swiss)) == [
        "Place | Player | Points | Opponents’ points | Points among those level"
        " | Matches given up | Withdrawn",
        "1 | Bruno | 4 | 4 | 0 | 0 | no",
        "2 | Dario | 3 | 1 | 0 | 0 | no",
        "3 | Anna | 2 | 5 | 0 | 0 | no",
        "4 | Carla | 1 | 5 | 0 | 1 | no",
        "5 | Elena | 2 | 4 | 0 | 1 | yes",
    ]
    assert lines_of(tables.pairings(EN, swiss)) == [
        "Round | Table | Player 1 | Player 2 | Score 1 | Score 2 | Winner | Decided",
        "1 | 1 | Anna | Bruno | 301 | 412 | Bruno | played out",
        "1 | 2 | Carla | Dario | 350 | 350 |  | drawn",
        "1 | 3 | Elena |  |  |  | Elena | bye",
        "2 | 1 | Bruno | Elena |  |  | Bruno | by walkover",
        "2 | 2 | Carla | Anna | 3 | 1 | Anna | by resignation",
        "2 | 3 | Dario |  |  |  | Dario | bye",
    ]


def test_namesakes_have_the_numbers_that_the_card_gives_them():
    swiss = held(Format.SWISS, ["Bo", "Jo", "Ugo", "Jo"], Pairing(1, 0, (1, 3), "a", "played", 1))
    latecomer = Entrant(-1, "Jo")
    swiss = replace(
        swiss,
        entrants=(*swiss.entrants, latecomer),
        rulings=(Ruling(1, "admit", swiss.entrants[0], latecomer),),
    )
    assert [called_in(swiss)[number] for number in (1, 3, 4)] == ["Jo (1)", "Jo (2)", "Jo (3)"]
    assert rows_of(tables.pairings(EN, swiss))[1][2:4] == ["Jo (1)", "Jo (2)"]
    assert rows_of(tables.tournament_table(EN, swiss))[1][:2] == ["1", "Jo (1)"]


def test_a_round_robin_shows_what_parts_those_who_are_level_and_its_byes_win_nothing():
    league = held(
        Format.ROUND_ROBIN,
        ["Anna", "Bruno", "Carla"],
        Pairing(1, 0, (1, 2), "a", "played", 1, (400, 300)),
        Pairing(1, 1, (0, None), None, "bye", 0),
        Pairing(2, 0, (2, 0), "b", "played", 2, (400, 300)),
        Pairing(2, 1, (1, None), None, "bye", 1),
        state=State.RUNNING,
    )
    assert lines_of(tables.tournament_table(EN, league))[1:3] == [
        "1 | Bruno | 2 | 2 | 0 | no",
        "2 | Carla | 2 | 0 | 0 | no",
    ]
    assert lines_of(tables.pairings(EN, league))[2] == "1 | 2 | Anna |  |  |  |  | bye"


def test_those_still_in_a_knockout_have_no_place_yet():
    cup = held(
        Format.KNOCKOUT,
        ["Anna", "Bruno", "Carla"],
        Pairing(1, 0, (0, None), None, "bye", 0),
        Pairing(1, 1, (1, 2), "a", "last_trick", 2, (350, 350)),
        Pairing(2, 0, (0, 2), "b", points=(40, 0)),
        state=State.RUNNING,
    )
    assert lines_of(tables.tournament_table(EN, cup))[1:] == [
        " | Anna | 2 | no",
        " | Carla | 2 | no",
        "3 | Bruno | 1 | no",
    ]
    assert lines_of(tables.pairings(EN, cup))[3] == "2 | 1 | Anna | Carla |  |  |  | in play"
