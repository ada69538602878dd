"""What an invitation's and a result's pictures say."""

from dataclasses import replace

import pytest

from bot.chat.screens import posters
from bot.chat.screens.words import words_for
from bot.model.built_in import BUILT_IN, COMPUTERS
from bot.model.match_kinds import Kind
from bot.model.matches import DealSheet, MatchResult
from bot.pictures import draw
from bot.pictures.posters.result import Score
from engine.cards import Suit
from engine.players.levels import Level
from engine.sheet import sheet_of
from tests.support.positions import playout

*_, MATCH = playout(0)
MINE, THEIRS = MATCH.totals[1], MATCH.totals[0]


def result(outcome, how="played", reader="Anna", opponent="Bruno"):
    deal = DealSheet("m", sheet_of(MATCH, 0), 1, opponent, Suit.HEARTS, False, None, None, None, ())
    ended = MatchResult(
        deal, Kind.FRIENDLY, outcome, how, None, None, False, False, True, None, None
    )
    return posters.result(words_for("it"), ended, reader, "a_bot")


@pytest.mark.parametrize(
    ("outcome", "how", "said", "crowned"),
    [
        ("won", "played", "Hai vinto! a Pinnacolo", ["Anna"]),
        ("lost", "played", "Vince Bruno a Pinnacolo", ["Bruno"]),
        ("drawn", "played", "Pareggio a Pinnacolo", []),
        ("won", "resigned", "Hai vinto! a Pinnacolo, per abbandono", ["Anna"]),
        ("lost", "forfeited", "Vince Bruno a Pinnacolo, a tavolino", ["Bruno"]),
        ("won", "on_time", "Hai vinto! a Pinnacolo, per tempo scaduto", ["Anna"]),
    ],
)
def test_a_result_says_who_won_whatever_the_points(outcome, how, said, crowned):
    poster = result(outcome, how)
    assert f"{poster.verdict} {poster.detail}" == said
    assert [score[:2] for score in poster.scores] == [("Anna", MINE), ("Bruno", THEIRS)]
    assert [score.name for score in poster.scores if score.won] == crowned


@pytest.mark.parametrize(
    ("reader", "opponent", "shown", "verdict"),
    [
        ("山田", "שרה", ["Tu", "Avversario"], "Stavolta hai perso"),
        ("Anna", "", ["Anna", "Avversario"], "Stavolta hai perso"),
        ("Anna Neri", "anna", ["Tu", "anna"], "Vince anna"),
        ("🌸", "Tu", ["Tu", "Avversario"], "Stavolta hai perso"),
        ("Anna", BUILT_IN[COMPUTERS[Level.CLUB]], ["Anna", "Computer"], "Vince il computer"),
    ],
)
def test_the_two_players_are_always_told_apart(reader, opponent, shown, verdict):
    poster = result("lost", reader=reader, opponent=opponent)
    assert ([score.name for score in poster.scores], poster.verdict) == (shown, verdict)


def test_whatever_a_poster_holds_shows_in_a_small_picture():
    won, it = result("won"), words_for("it")
    every = [
        won,
        *(replace(won, **{field: "?"}) for field in ("verdict", "detail", "address")),
        *(
            replace(won, scores=(score, won.scores[1]))
            for score in (
                Score("W" * 12, MINE, True),
                Score("Anna", 1999, True),
                Score("Anna", MINE, False),
            )
        ),
        *(posters.invitation(it, host) for host in ("Anna", "山田")),
    ]
    drawn = set(map(draw, every))
    assert len(drawn) == len({poster.digest for poster in every}) == len(every)
    assert max(map(len, drawn)) < 100_000
