"""Finding a tournament, and ending it. Every end comes through `end`."""

from collections.abc import AsyncIterator

from bot.model.changes import News, RoundNews, TournamentChanged
from bot.model.tournaments.tournament import UNFINISHED, State, Tournament
from bot.storage import players
from bot.storage.core.database import Transaction
from bot.storage.tournaments import tournaments
from bot.usecases.circles.member_checks import check_group_admin, need_answers
from bot.usecases.guard import check_not_banned
from bot.usecases.matches.player_match import PlayerMatch, open_match_of
from bot.usecases.refusals import Refusal, RefusedError, refuse_if

TIME_TO_LEAVE_SECONDS = 120


async def unfinished(tx: Transaction, tournament_id: str) -> Tournament:
    tournament = await tournaments.find(tx, tournament_id)
    if tournament is None or tournament.state not in UNFINISHED:
        raise RefusedError(Refusal.TOURNAMENT_OVER)
    return tournament


def check_open(tournament: Tournament) -> None:
    refuse_if(tournament.state is not State.OPEN, Refusal.TOURNAMENT_BEGUN)


def has_just_changed(tx: Transaction, tournament: Tournament) -> bool:
    """Whether its entrants still have time to leave over a change of terms."""
    return abs(tx.now - (tournament.changed_at or 0)) < TIME_TO_LEAVE_SECONDS


def confirm_entrants(tx: Transaction, tournament: Tournament) -> None:
    """Before cards are dealt. Whoever Telegram then says has left the group is withdrawn."""
    playing = (each.player_id for each in tournament.entrants if tournament.is_in(each.player_id))
    need_answers(tx, [(tournament.venue.group_id, player_id) for player_id in playing])


async def match_in_play(
    tx: Transaction, tournament: Tournament, player_id: int
) -> PlayerMatch | None:
    pairing = tournament.pairing_of(player_id, tournament.round)
    if pairing is None or pairing.match_id is None or pairing.outcome:
        return None
    try:
        return await open_match_of(tx, player_id, pairing.match_id)
    except RefusedError:  # It has just ended, or is set aside.
        return None


async def in_play(tx: Transaction, tournament: Tournament) -> AsyncIterator[PlayerMatch]:
    """For each player whose match is open when their turn in the loop comes."""
    for entrant in tournament.entrants:
        if seated := await match_in_play(tx, tournament, entrant.player_id):
            yield seated


async def organised(tx: Transaction, person_id: int, tournament_id: str) -> Tournament:
    """An unfinished tournament that this person may run: as its organiser, or a group's admin."""
    await check_not_banned(tx, person_id)
    tournament = await unfinished(tx, tournament_id)
    if person_id != tournament.organiser_id:
        check_group_admin(tx, tournament.venue.group_id, person_id, Refusal.NOT_ORGANISER)
    return tournament


async def reachable_organiser(tx: Transaction, tournament: Tournament) -> int | None:
    """An organiser need never have written to the bot."""
    id_ = tournament.organiser_id
    return id_ if id_ and await players.find(tx, id_) else None


async def take_out(tx: Transaction, tournament: Tournament, number: int) -> None:
    """Before the start they leave the list, and may join again. After it their results stand."""
    if tournament.state is State.OPEN:
        others = (each for n, each in enumerate(tournament.entrants) if n != number)
        await tournaments.set_entrants(tx, tournament.id, others)
    else:
        await tournaments.change_entrant(tx, tournament.id, number, withdrawn=True)


async def tell(tx: Transaction, tournament: Tournament, player_id: int, news: News) -> None:
    await tx.record(RoundNews(tournament.id, tournament.round, player_id, news))


async def tell_places(tx: Transaction, tournament: Tournament) -> None:
    """To all who were in the round just ended, or who will be in the next."""
    for entrant in tournament.entrants:
        played = tournament.pairing_of(entrant.player_id, tournament.round)
        if tournament.is_in(entrant.player_id) or (played and not entrant.withdrawn):
            await tell(tx, tournament, entrant.player_id, "placed")


async def turn_latecomers_away(tx: Transaction, tournament: Tournament) -> None:
    """For when there is no round left to come in for."""
    await tournaments.remove_latecomers(tx, tournament.id)
    for latecomer in tournament.latecomers:
        await tell(tx, tournament, latecomer.player_id, "too_late")


async def end(tx: Transaction, tournament: Tournament, state: State) -> None:
    over = {"organiser_id": None, "warn_at": None, "in_break": False, "ended_at": tx.now}
    await tournaments.change(tx, tournament.id, state=state, **over)
    await turn_latecomers_away(tx, tournament)
    await tournaments.let_go_of_matches(tx, tournament.id)
    await tx.record(TournamentChanged(tournament.id, "ended" if tournament.round else "detail"))
    for entrant in tournament.entrants:
        if not entrant.withdrawn:
            await tell(tx, tournament, entrant.player_id, "ended")
    organiser = await reachable_organiser(tx, tournament) if state is State.FINISHED else None
    if organiser and tournament.number_of(organiser) is None:
        await tell(tx, tournament, organiser, "ended")
