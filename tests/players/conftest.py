import pytest

from engine.match import Match
from engine.players.levels import Level, choose
from engine.rules import Rules
from engine.view import view_of
from tests.support.positions import CLASSIC, DEFAULT, playout

DEALS = [(0, DEFAULT), (1, DEFAULT), (2, CLASSIC), (3, Rules(double_pinochle=True, late_nine=10))]


@pytest.fixture(scope="session", params=DEALS, ids=lambda deal: f"seed{deal[0]}")
def turns(request) -> list[Match]:
    """Every turn of a random deal, and of the same cards played by people who meld."""
    at_random = [match for match in playout(*request.param) if not match.over]
    match, with_melds = at_random[0], []
    while not match.over:
        with_melds.append(match)
        match = match.apply(choose(view_of(match, match.turn), Level.CLUB))
    return at_random + with_melds
