"""A player's side of a tournament: joining it, checking in, and leaving it."""

from typing import Literal

from bot.model.changes import LatecomerAsked, TournamentChanged
from bot.model.people import Player
from bot.model.tournaments.tournament import Entrant, State, Tournament
from bot.storage.core.database import Transaction
from bot.storage.tournaments import tournaments
from bot.usecases.circles import member_checks
from bot.usecases.guard import check_not_banned, use_case
from bot.usecases.matches.ending import cut_short, give_walkover
from bot.usecases.refusals import Refusal, refuse_if
from bot.usecases.tournaments.lifecycle import (
    check_open,
    match_in_play,
    reachable_organiser,
    take_out,
    tell,
    unfinished,
)

_EVENING_SECONDS = 3 * 3600

Joined = Literal["joined", "checked_in", "asked"]


@use_case
async def join(tx: Transaction, player: Player, tournament_id: str) -> Joined:
    """During the check-in it also checks them in. Once a Swiss has begun, it asks to be let in."""
    tournament = await unfinished(tx, tournament_id)
    await member_checks.check(tx, tournament.venue.group_id, player.id)
    await check_not_banned(tx, player.id)
    await tx.record(TournamentChanged(tournament_id))
    number, here = tournament.number_of(player.id), tournament.is_checking_in
    if number is not None and here:
        await tournaments.change_entrant(tx, tournament_id, number, present=True)
        return "checked_in"
    refuse_if(tournament.is_in(player.id), Refusal.ALREADY_ENTERED)
    refuse_if(tournament.has_asked(player.id), Refusal.ALREADY_ASKED)
    if not (late := number is None and tournament.takes_latecomers):
        check_open(tournament)
    size = len(tournament.entrants) + len(tournament.latecomers)
    refuse_if(size >= tournament.format.most, Refusal.TOURNAMENT_FULL)
    others = (each for each in await tournaments.of_person(tx, player.id) if each.is_in(player.id))
    refuse_if(any(_clash(tx, tournament, each) for each in others), Refusal.IN_ANOTHER_TOURNAMENT)
    if late:
        await _ask(tx, tournament, player.id)
        return "asked"
    entrants = (*tournament.entrants, Entrant(player.id, present=here))
    await tournaments.set_entrants(tx, tournament_id, entrants)
    return "checked_in" if here else "joined"


def _clash(tx: Transaction, *both: Tournament) -> bool:
    """Two leagues do, and two evenings at about the same time: one would wait for the other."""
    first, second = (max(each.starts_at or 0, tx.now) for each in both)
    evenings = sum(each.is_evening for each in both)
    return not evenings or (evenings == 2 and abs(first - second) < _EVENING_SECONDS)


async def _ask(tx: Transaction, tournament: Tournament, player_id: int) -> None:
    await tournaments.add_latecomer(tx, tournament.id, player_id)
    if organiser := await reachable_organiser(tx, tournament):
        await tx.record(LatecomerAsked(tournament.id, organiser))


async def entered(tx: Transaction, player_id: int, tournament_id: str) -> Tournament:
    """One that they are in, or have asked to come into."""
    tournament = await unfinished(tx, tournament_id)
    refuse_if(not tournament.may_leave(player_id), Refusal.NOT_ENTERED)
    return tournament


@use_case
async def withdraw(tx: Transaction, player_id: int, tournament_id: str) -> None:
    await _leave(tx, await entered(tx, player_id, tournament_id), player_id, resigning=True)


async def leave_all(
    tx: Transaction, person_id: int, group_id: int | None = None, *, resigning: bool = True
) -> None:
    """For someone who is gone from one group, or from all. Admins run what they organised."""
    for tournament in await tournaments.of_person(tx, person_id):
        if group_id in (None, tournament.venue.group_id):
            if tournament.organiser_id == person_id:
                await tournaments.change(tx, tournament.id, organiser_id=None)
            await _leave(tx, tournament, person_id, resigning=resigning)


async def _leave(
    tx: Transaction, tournament: Tournament, player_id: int, *, resigning: bool
) -> None:
    await tx.record(TournamentChanged(tournament.id))
    await tournaments.remove_latecomers(tx, tournament.id, only=player_id)
    # Whoever has played all their matches keeps their place.
    if (number := tournament.number_of(player_id)) is None or not tournament.is_in(player_id):
        return
    await take_out(tx, tournament, number)
    if tournament.state is State.OPEN:
        return
    if resigning:
        await tell(tx, tournament, player_id, "withdrew")
    if (seated := await match_in_play(tx, tournament, player_id)) is None:
        return
    # They may have read of a change of terms only with their first cards.
    misled = tournament.changed_at is not None and tournament.round == 1
    misled &= player_id != tournament.organiser_id
    if not resigning or (misled and seated.yet_to_play):
        await cut_short(tx, seated, seated.match.call_off())
    elif seated.yet_to_play:
        await give_walkover(tx, seated)
    else:
        await cut_short(tx, seated, seated.match.resign(seated.me.seat))
