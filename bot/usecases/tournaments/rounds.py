"""A tournament's rounds, which go on by themselves: seating, warning, a break, and the next."""

import asyncio
from dataclasses import replace

from bot.model.changes import TournamentChanged
from bot.model.match_kinds import Kind
from bot.model.tournaments.pairing import next_round
from bot.model.tournaments.rounds import break_after, rounds_of
from bot.model.tournaments.tournament import Format, Pairing, State, Tournament
from bot.storage import uptime
from bot.storage.core.database import Transaction
from bot.storage.matches import Setup
from bot.storage.tournaments import tournaments
from bot.usecases.guard import use_case
from bot.usecases.matches.starting import start_match
from bot.usecases.tournaments import deadlines, outcomes
from bot.usecases.tournaments.lifecycle import (
    confirm_entrants,
    end,
    tell,
    tell_places,
    turn_latecomers_away,
    unfinished,
)
from engine.match import Match


async def due(tx: Transaction) -> list[str]:
    """The tournaments for `advance`."""
    return await tournaments.due(tx, await uptime.clock(tx))


@use_case
async def advance(tx: Transaction, tournament_id: str) -> None:
    """Do all that is due. It works from the rows alone, so it may be called at any time."""
    tournament, clock = await readable(tx, tournament_id), await uptime.clock(tx)
    if tournament is None:
        return
    if tournament.state is State.RUNNING and not tournament.in_break:
        await _run_round(tx, tournament, clock)
    elif tournament.deadline > clock:
        return
    elif tournament.state is State.RUNNING:
        await go_on(tx, tournament_id)
    elif tournament.state is State.OPEN and not tournament.starts_at:
        await end(tx, tournament, State.LAPSED)


async def readable(tx: Transaction, tournament_id: str) -> Tournament | None:
    """For a timer. One that cannot be read is called off, or it would hold its players for ever."""
    if (tournament := await tournaments.find(tx, tournament_id)) is None:
        await tournaments.change(tx, tournament_id, state=State.CALLED_OFF, organiser_id=None)
        await tournaments.let_go_of_matches(tx, tournament_id)
        await tx.record(TournamentChanged(tournament_id))
    return tournament


async def draw(tx: Transaction, tournament: Tournament) -> None:
    """Start it. The lot numbers its players, and so decides the first pairs and byes."""
    tx.hosting.chance.shuffle(drawn := list(tournament.starters))
    await tournaments.set_entrants(tx, tournament.id, drawn)
    if tournament.format is Format.SWISS:
        await tournaments.change(tx, tournament.id, rounds=rounds_of(tournament))
    for entrant in tournament.entrants:
        if entrant not in drawn:
            await tell(tx, tournament, entrant.player_id, "left_out")
    await go_on(tx, tournament.id)


async def go_on(tx: Transaction, tournament_id: str) -> None:
    """Begin rounds until there is a match or a break to wait for, or no round left."""
    while not (tournament := await unfinished(tx, tournament_id)).undecided:
        if not (pairings := await asyncio.to_thread(next_round, tournament)):
            await end(tx, tournament, State.FINISHED)
            return
        if _has_just_been_played(tournament):
            await tell_places(tx, tournament)
            if tournament.is_evening:
                await _begin_break(tx, tournament)
                break
        confirm_entrants(tx, tournament)
        await _begin_round(tx, replace(tournament, round=tournament.round + 1), pairings)
    # Last, so that in each chat the new table goes ahead of the redrawn card.
    await tx.record(TournamentChanged(tournament_id))


async def _run_round(tx: Transaction, tournament: Tournament, clock: float) -> None:
    # Nobody loses unwarned.
    expired = tournament.warn_at is None and tournament.deadline <= clock
    decided = [
        await outcomes.decide(tx, tournament, pairing, expired=expired)
        for pairing in tournament.undecided
    ]
    if tournament.warn_at is not None and tournament.warn_at <= clock:
        deadline = max(tournament.deadline, clock + tournament.warning_seconds / 2)
        await deadlines.change(tx, tournament, "warning", deadline=deadline, warn_at=None)
    elif expired and not (tournament.overtime or all(decided)):
        await deadlines.change(tx, tournament, "overtime", overtime=True)
    if any(decided) or not decided:
        await go_on(tx, tournament.id)


def _has_just_been_played(tournament: Tournament) -> bool:
    """A round that was all walkovers is passed over in silence."""
    unplayed = ("bye", "walkover", "void")
    latest = tournament.of_round(tournament.round)
    return not tournament.in_break and any(p.match_id or p.outcome not in unplayed for p in latest)


async def _begin_break(tx: Transaction, tournament: Tournament) -> None:
    clock = await uptime.clock(tx)
    # Not counted back from the deadline, which moves when more time is given.
    dealt_at = await tournaments.round_dealt_at(tx, tournament) or clock
    deadline = clock + break_after(clock - dealt_at)
    resting = {"in_break": True, "overtime": False, "warn_at": None}
    await tournaments.change(tx, tournament.id, deadline=deadline, **resting)


async def _begin_round(tx: Transaction, tournament: Tournament, pairings: list[Pairing]) -> None:
    await tournaments.change(tx, tournament.id, round=tournament.round, state=State.RUNNING)
    await deadlines.set_for_round(tx, tournament, await uptime.clock(tx) + tournament.round_seconds)
    if tournament.round == tournament.rounds:
        await turn_latecomers_away(tx, tournament)
    pairings = [await outcomes.unless_absent(tx, tournament, pairing) for pairing in pairings]
    if not all(pairing.outcome for pairing in pairings):
        for pairing in pairings:
            for player_id in tournament.still_in(pairing).values():
                await tell(tx, tournament, player_id, "begun")
    setup = Setup(Kind.TOURNAMENT, tournament.venue.group_id, tournament.id)
    for pairing in pairings:
        if pairing.outcome is None:
            first, second = tournament.still_in(pairing).values()
            match = Match(*tournament.terms)
            match_id = await start_match(tx, match, (first, second), setup)
            pairing = pairing._replace(match_id=match_id)
        await tournaments.save_pairing(tx, tournament.id, pairing)
