"""A saved match, entered as one of its players."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from bot.model.built_in import ERASED
from bot.model.changes import Cause, SeatChanged
from bot.model.match_kinds import Kind
from bot.storage import match_lists, matches, seats
from bot.storage.core.database import Transaction
from bot.storage.seats import SeatRow
from bot.usecases.refusals import Refusal, RefusedError, refuse_if
from engine.cards import other
from engine.match import Match
from engine.tutorial import Lesson, lesson_for
from engine.views.seat import View, version_of, view_of


@dataclass(frozen=True)
class PlayerMatch:
    match: Match
    me: SeatRow
    opponent: SeatRow

    @property
    def match_id(self) -> str:
        return self.me.match_id

    @property
    def player_ids(self) -> tuple[int, int]:
        """In the order of their seats."""
        first, second = (self.opponent, self.me) if self.me.seat else (self.me, self.opponent)
        return first.player_id, second.player_id

    @property
    def opposite(self) -> "PlayerMatch":
        """The same match, entered as the opponent."""
        return PlayerMatch(self.match, self.opponent, self.me)

    @cached_property
    def view(self) -> View:
        return view_of(self.match, self.me.seat)

    @property
    def lesson(self) -> Lesson | None:
        return lesson_for(self.match) if self.kind is Kind.TUTORIAL else None

    @property
    def yet_to_play(self) -> bool:
        """Whether the player's first card of the match is still to come."""
        view = self.view
        return view.deal_number == view.tricks == 0 and (view.led is None or view.my_turn)

    @property
    def has_come(self) -> bool:
        """Whether the player has played a card, or at least been at the table."""
        return self.me.active_at is not None or not self.yet_to_play

    def is_sealed(self, now: float) -> bool:
        """Whether others may yet play this pack, so that nothing may show it, even at the end."""
        return self.kind.allows.sealed and now < (self.me.setup.sealed_until or 0)

    @property
    def kind(self) -> Kind:
        return self.me.setup.kind

    @property
    def may_rematch(self) -> bool:
        return self.kind.allows.rematch and self.opponent.player_id != ERASED

    @property
    def between_people(self) -> bool:
        return self.kind.allows.alerts and ERASED not in self.player_ids

    def check_turn(self, version: int) -> None:
        """Refuse unless the player is to move, and has seen the match as it now stands."""
        refuse_if(version != version_of(self.match, self.me.seat), Refusal.STALE)
        refuse_if(self.match.turn != self.me.seat, Refusal.NOT_YOUR_TURN)


async def match_of(tx: Transaction, player_id: int, match_id: str) -> PlayerMatch:
    """A player's only way to a match. To an outsider, a real one and a made-up one look alike."""
    rows = await seats.of_match(tx, match_id)
    for row in rows:
        if row.player_id == player_id:
            match = await matches.load(tx, match_id, row.progress)
            return PlayerMatch(match, row, rows[other(row.seat)])
    aside = not rows and player_id in await seats.names_in(tx, match_id)
    raise RefusedError(Refusal.SET_ASIDE if aside else Refusal.NOT_YOUR_MATCH)


async def open_match_of(tx: Transaction, player_id: int, match_id: str) -> PlayerMatch:
    seated = await match_of(tx, player_id, match_id)
    refuse_if(seated.match.over, Refusal.MATCH_OVER)
    return seated


async def open_matches_of(
    tx: Transaction, player_id: int, kind: Kind | None = None
) -> list[PlayerMatch]:
    found = []
    for listed in await match_lists.open_matches(tx, player_id, kind):
        # On PostgreSQL, the opponent may have ended it meanwhile.
        with suppress(RefusedError):
            found.append(await open_match_of(tx, player_id, listed.match_id))
    return found


async def from_first_seat(tx: Transaction, match_id: str) -> PlayerMatch | None:
    """For a caller that acts for neither player. None if there is none, or it is set aside."""
    rows = await seats.of_match(tx, match_id)
    return PlayerMatch(await matches.load(tx, match_id, rows[0].progress), *rows) if rows else None


async def finished_match_of(tx: Transaction, player_id: int, match_id: str) -> PlayerMatch:
    seated = await match_of(tx, player_id, match_id)
    refuse_if(not seated.match.over, Refusal.MATCH_NOT_OVER)
    return seated


def check_unsealed(tx: Transaction, seated: PlayerMatch) -> None:
    refuse_if(seated.is_sealed(tx.now), Refusal.SEALED)


async def notify(tx: Transaction, row: SeatRow, cause: Cause) -> None:
    await tx.record(SeatChanged(row.match_id, row.player_id, cause, row.in_app))
