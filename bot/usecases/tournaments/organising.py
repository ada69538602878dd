"""Starting a tournament, giving it more time, and calling it off."""

from bot.model.tournaments.tournament import State, Tournament
from bot.storage import uptime
from bot.storage.core.database import Transaction
from bot.storage.tournaments import tournaments
from bot.usecases.guard import use_case
from bot.usecases.matches.ending import cut_short, give_walkover
from bot.usecases.refusals import Refusal, refuse_if
from bot.usecases.tournaments import deadlines, outcomes, rounds
from bot.usecases.tournaments.lifecycle import (
    check_open,
    end,
    has_just_changed,
    in_play,
    match_in_play,
    organised,
    unfinished,
)


@use_case
async def start(tx: Transaction, person_id: int, tournament_id: str) -> None:
    """An entrant who starts it is present, checked in or not."""
    tournament = await startable(tx, person_id, tournament_id)
    if (number := tournament.number_of(person_id)) is not None and tournament.is_checking_in:
        await tournaments.change_entrant(tx, tournament_id, number, present=True)
    await rounds.draw(tx, await unfinished(tx, tournament_id))


async def startable(tx: Transaction, person_id: int, tournament_id: str) -> Tournament:
    """Refuses what `start` would. One with a start time can start early, from its check-in on."""
    tournament = await organised(tx, person_id, tournament_id)
    check_open(tournament)
    refuse_if(not tournament.can_be_started, Refusal.STARTS_BY_ITSELF)
    playing = len(tournament.entrants) - tournament.left_out_by(person_id)
    refuse_if(playing < tournament.format.fewest, Refusal.TOO_FEW_ENTRANTS)
    refuse_if(has_just_changed(tx, tournament), Refusal.JUST_CHANGED)
    return tournament


@use_case
async def extend(tx: Transaction, person_id: int, tournament_id: str, shown: int) -> None:
    """The round or the break, provided that its deadline is still the one `shown`."""
    tournament, clock = await organised(tx, person_id, tournament_id), await uptime.clock(tx)
    current = tournament.state is State.RUNNING and int(tournament.deadline) == shown
    refuse_if(not current, Refusal.DEADLINE_CHANGED)
    # Or extra time could have used up the few minutes that an evening gets.
    deadline = max(tournament.deadline, clock) if tournament.is_evening else tournament.deadline
    deadline += tournament.extension_seconds
    refuse_if(deadline > deadlines.furthest(tournament, tx.now), Refusal.LONG_ENOUGH)
    await deadlines.postpone(tx, tournament, deadline)


@use_case
async def call_off(tx: Transaction, person_id: int, tournament_id: str) -> None:
    """Its open matches count for nobody, except as a loss for whoever calls their own off."""
    tournament = await organised(tx, person_id, tournament_id)
    for pairing in tournament.undecided:  # Its match may have ended a moment ago.
        await outcomes.decide(tx, tournament, pairing, expired=False)
    if own := await match_in_play(tx, tournament, person_id):
        await give_walkover(tx, own)
    async for seated in in_play(tx, tournament):
        await cut_short(tx, seated, seated.match.call_off())
    await tournaments.add_ruling(tx, tournament, "call_off", person_id)
    await end(tx, tournament, State.CALLED_OFF)
