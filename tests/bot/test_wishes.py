"""What is typed after /challenge and /tournament."""

import pytest

from bot.chat.handlers.invitations.arguments import read_challenge
from bot.chat.handlers.tournaments.arguments import read_tournament
from bot.model.tournaments.tournament import Format
from bot.usecases.refusals import RefusedError

BOT = "pinnacolo_bot"


@pytest.mark.parametrize(
    ("argument", "username", "target", "rest"),
    [
        ("500", None, 500, ""),
        ("@ugo_neri? Una smazzata", "ugo_neri", 0, ""),
        ("a 1.000 punti", None, 1000, ""),
        ("@ugo_neri 1000", "ugo_neri", 1000, ""),
        ("1,500 https://t.me/ugo_neri", "ugo_neri", 1500, ""),
        ("BRUNO 500", None, 500, "BRUNO"),
        ("@ugo_neri @someone_else", "ugo_neri", None, "@someone_else"),
        ("500 1000", None, 500, "1000"),
        ("700", None, None, "700"),
    ],
)
def test_a_challenge_names_one_person_and_one_length_in_any_order(argument, username, target, rest):
    wish = read_challenge(argument, BOT)
    assert (wish.to.username, wish.target, wish.rest) == (username, target, rest)
    assert wish.rest_is_a_number == (argument == "700")


def test_what_was_not_understood_is_quoted_briefly():
    assert read_challenge("x" * 4000, BOT).quoted == "x" * 39 + "…"


@pytest.mark.parametrize("argument", ["@other_bot", "@Pinnacolo_bot"])
def test_a_bot_cannot_be_challenged(argument):
    with pytest.raises(RefusedError, match="self_challenge"):
        read_challenge(argument, BOT)


@pytest.mark.parametrize(
    ("argument", "wish"),
    [
        ("", (False, None, None)),
        ("1000 KNOCKOUT", (False, Format.KNOCKOUT, 1000)),
        ("tutti contro tutti a 500", (False, Format.ROUND_ROBIN, 500)),
        ("start", (True, None, None)),
        ("swiss", None),
        ("700", None),
        ("@bruno_x", None),
    ],
)
def test_a_tournament_is_started_or_given_a_format_and_a_length(argument, wish):
    assert read_tournament(argument, BOT) == wish
