"""A player's side of a tournament: joining it, and leaving it."""

from bot.model.changes import TournamentChanged
from bot.model.people import Player
from bot.model.tournaments.tournament import MOST, Entrant, State, Tournament
from bot.storage import tournaments
from bot.storage.core.database import Transaction
from bot.usecases.circles import member_checks
from bot.usecases.guard import check_not_banned, use_case
from bot.usecases.matches.ending import cut_short, give_walkover
from bot.usecases.refusals import Refusal, refuse_if
from bot.usecases.tournaments.lifecycle import check_open, match_in_play, tell, unfinished


@use_case
async def join(tx: Transaction, player: Player, tournament_id: str) -> None:
    """One tournament at a time, so that no round waits for a match of another."""
    tournament = await unfinished(tx, tournament_id)
    await member_checks.check(tx, tournament.venue.group_id, player.id)
    await check_not_banned(tx, player.id)
    refuse_if(tournament.is_in(player.id), Refusal.ALREADY_ENTERED)
    check_open(tournament)
    refuse_if(len(tournament.entrants) >= MOST, Refusal.TOURNAMENT_FULL)
    elsewhere = any(each.is_in(player.id) for each in await tournaments.of_person(tx, player.id))
    refuse_if(elsewhere, Refusal.IN_ANOTHER_TOURNAMENT)
    await tournaments.set_entrants(tx, tournament_id, [*tournament.entrants, Entrant(player.id)])
    await tx.record(TournamentChanged(tournament_id))


async def entered(tx: Transaction, player_id: int, tournament_id: str) -> Tournament:
    tournament = await unfinished(tx, tournament_id)
    refuse_if(not tournament.is_in(player_id), Refusal.NOT_ENTERED)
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
    # Whoever has played all their matches keeps their place.
    if (number := tournament.number_of(player_id)) is None or not tournament.is_in(player_id):
        return
    if tournament.state is State.OPEN:
        others = (each for each in tournament.entrants if each.player_id != player_id)
        await tournaments.set_entrants(tx, tournament.id, others)
        return
    await tournaments.withdraw(tx, tournament.id, number)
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
