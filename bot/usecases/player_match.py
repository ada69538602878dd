"""A saved match, entered as one of its players."""

from dataclasses import dataclass
from functools import cached_property

from bot.storage import matches, seats
from bot.storage.database import Transaction
from bot.storage.players import COMPUTERS, TUTOR
from bot.storage.seats import SeatRow
from bot.usecases.refusals import Refusal, RefusedError
from engine.cards import other
from engine.match import Match
from engine.view import View, view_of


@dataclass(frozen=True)
class PlayerMatch:
    match: Match
    me: SeatRow
    opponent: SeatRow

    @property
    def match_id(self) -> str:
        return self.me.match_id

    @cached_property
    def view(self) -> View:
        return view_of(self.match, self.me.seat)

    @property
    def is_tutorial(self) -> bool:
        return self.opponent.player_id == TUTOR

    @property
    def against_computer(self) -> bool:
        return self.opponent.player_id in COMPUTERS.values()

    def check_open(self) -> None:
        if self.match.over:
            raise RefusedError(Refusal.MATCH_OVER)

    def check_over(self) -> None:
        if not self.match.over:
            raise RefusedError(Refusal.MATCH_NOT_OVER)


async def sit(tx: Transaction, player_id: int, match_id: str) -> PlayerMatch:
    """The only way to a match. To an outsider, a real match and a made-up one look the same."""
    places = await seats.of_match(tx, match_id)
    for place in places:
        if place.player_id == player_id:
            match = await matches.load(tx, match_id, place.progress)
            return PlayerMatch(match, place, places[other(place.seat)])
    raise RefusedError(Refusal.NOT_YOUR_MATCH)
