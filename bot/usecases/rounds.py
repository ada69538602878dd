"""A tournament's rounds, which go on by themselves: seating, warning, and the next."""

from dataclasses import replace

from bot.model.changes import TournamentChanged
from bot.model.pairing import next_round, rounds_of
from bot.model.tournament import State, Tournament
from bot.storage import seats, tournaments, uptime
from bot.storage.database import Transaction
from bot.storage.matches import Occasion
from bot.usecases import deciding
from bot.usecases.guard import Context, use_case
from bot.usecases.starting import start_match
from bot.usecases.tournament_life import end, in_play, tell, unfinished
from engine.match import Match

_WARNING_SHARE = 1 / 4


async def due(tx: Transaction) -> list[str]:
    """The tournaments for `advance`."""
    return await tournaments.due(tx, await uptime.clock(tx))


@use_case
async def advance(tx: Transaction, tournament_id: str, context: Context) -> None:
    """Do all that is due. It works from the rows alone, so it may be called at any time."""
    tournament, clock = await tournaments.find(tx, tournament_id), await uptime.clock(tx)
    if tournament is None:  # It cannot be read, and must not hold its players for ever.
        await tournaments.change(tx, tournament_id, state=State.CALLED_OFF, organiser_id=None)
        await tournaments.let_go_of_matches(tx, tournament_id)
        await tx.record(TournamentChanged(tournament_id))
    elif tournament.state is State.OPEN and tournament.deadline <= clock:
        await end(tx, tournament, State.LAPSED)
    elif tournament.state is State.RUNNING:
        if tournament.warn_at is not None and tournament.warn_at <= clock:
            await _warn(tx, tournament)
        # Nobody loses unwarned.
        expired = tournament.warn_at is None and tournament.deadline <= clock
        for pairing in tournament.of_round(tournament.round):
            if pairing.outcome is None:
                await deciding.decide(tx, tournament, pairing, expired=expired)
        await go_on(tx, context, tournament_id)


async def go_on(tx: Transaction, context: Context, tournament_id: str) -> None:
    """Begin rounds until one has a match to wait for, or there is none left."""
    await tx.record(TournamentChanged(tournament_id))
    tournament = await unfinished(tx, tournament_id)
    while all(pairing.outcome for pairing in tournament.pairings):
        if tournament.round == rounds_of(tournament):
            await end(tx, tournament, State.FINISHED)
            return
        await _begin_round(tx, context, tournament)
        tournament = await unfinished(tx, tournament_id)


async def set_deadline(tx: Transaction, tournament: Tournament, deadline: float) -> None:
    warn_at = deadline - _WARNING_SHARE * tournament.round_seconds
    await tournaments.change(tx, tournament.id, deadline=deadline, warn_at=warn_at)


async def postpone(tx: Transaction, tournament: Tournament, deadline: float) -> None:
    await set_deadline(tx, tournament, deadline)
    await tx.record(TournamentChanged(tournament.id))
    async for seated in in_play(tx, tournament):
        await tell(tx, tournament, seated.me.player_id, "extended")


async def give_back(tx: Transaction, seconds: float) -> None:
    """The bot has been away for so long, until now."""
    for tournament in await tournaments.running(tx):
        async for seated in in_play(tx, tournament):
            if (since := seated.me.awaited_since) is not None:
                away = min(seconds, max(tx.now - since, 0))
                await seats.change(tx, seated.me, time_used=(seated.me.time_used or 0) - away)
        # The record of uptime may be wrong by years, after a wrong clock.
        latest = max(tournament.deadline, tx.now + tournament.round_seconds)
        if (deadline := min(tournament.deadline + seconds, latest)) > tournament.deadline:
            await postpone(tx, tournament, deadline)


async def _warn(tx: Transaction, tournament: Tournament) -> None:
    least = tx.now + _WARNING_SHARE / 2 * tournament.round_seconds
    deadline = max(tournament.deadline, least)
    await tournaments.change(tx, tournament.id, deadline=deadline, warn_at=None)
    async for seated in in_play(tx, tournament):
        await tell(tx, tournament, seated.me.player_id, "warning")


async def _begin_round(tx: Transaction, context: Context, before: Tournament) -> None:
    tournament = replace(before, round=before.round + 1)
    await tournaments.change(tx, tournament.id, round=tournament.round, state=State.RUNNING)
    await set_deadline(tx, tournament, tx.now + tournament.round_seconds)
    pairings = [
        await deciding.unless_absent(tx, tournament, pairing) for pairing in next_round(before)
    ]
    if not all(pairing.outcome for pairing in pairings):
        for pairing in pairings:
            for player_id in tournament.still_in(pairing).values():
                await tell(tx, tournament, player_id, "begun")
    occasion = Occasion(tournament.venue.group_id, tournament.id)
    for pairing in pairings:
        if pairing.outcome is None:
            first, second = tournament.still_in(pairing).values()
            match = Match(*tournament.terms)
            match_id = await start_match(tx, context, match, (first, second), occasion=occasion)
            pairing = pairing._replace(match_id=match_id)
        await tournaments.save_pairing(tx, tournament.id, pairing)
