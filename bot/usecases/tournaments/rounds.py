"""A tournament's rounds, which go on by themselves: seating, warning, and the next."""

from collections.abc import Mapping
from dataclasses import replace

from bot.model.changes import News, TournamentChanged
from bot.model.match_kinds import Kind
from bot.model.tournaments.pairing import next_round, rounds_of
from bot.model.tournaments.tournament import State, Tournament
from bot.storage import tournaments, uptime
from bot.storage.core.database import Transaction
from bot.storage.matches import Setup
from bot.usecases.guard import use_case
from bot.usecases.matches.alerts import DAY
from bot.usecases.matches.starting import start_match
from bot.usecases.tournaments import outcomes
from bot.usecases.tournaments.lifecycle import confirm_entrants, end, in_play, tell, unfinished
from engine.match import Match

FURTHEST_DEADLINE = 30 * DAY
# While a deadline creeps on, its messages follow by steps of this.
_WORTH_TELLING_SECONDS = 600


async def due(tx: Transaction) -> list[str]:
    """The tournaments for `advance`."""
    return await tournaments.due(tx, await uptime.clock(tx))


@use_case
async def advance(tx: Transaction, tournament_id: str) -> None:
    """Do all that is due. It works from the rows alone, so it may be called at any time."""
    tournament, clock = await tournaments.find(tx, tournament_id), await uptime.clock(tx)
    if tournament is None:  # It cannot be read, and must not hold its players for ever.
        await tournaments.change(tx, tournament_id, state=State.CALLED_OFF, organiser_id=None)
        await tournaments.let_go_of_matches(tx, tournament_id)
        await tx.record(TournamentChanged(tournament_id))
    elif tournament.state is State.OPEN and tournament.deadline <= clock:
        await end(tx, tournament, State.LAPSED)
    elif tournament.state is State.RUNNING:
        await _run_round(tx, tournament, clock)


async def _run_round(tx: Transaction, tournament: Tournament, clock: float) -> None:
    # Nobody loses unwarned.
    expired = tournament.warn_at is None and tournament.deadline <= clock
    decided = [
        await outcomes.decide(tx, tournament, pairing, expired=expired)
        for pairing in tournament.of_round(tournament.round)
        if pairing.outcome is None
    ]
    if tournament.warn_at is not None and tournament.warn_at <= clock:
        deadline = max(tournament.deadline, clock + tournament.warning_seconds / 2)
        await _change(tx, tournament, "warning", deadline=deadline, warn_at=None)
    elif expired and not (tournament.overtime or all(decided)):
        await _change(tx, tournament, "overtime", overtime=True)
    if any(decided) or not decided:
        await go_on(tx, tournament.id)


async def go_on(tx: Transaction, tournament_id: str) -> None:
    """Begin rounds until one has a match to wait for, or there is none left."""
    await tx.record(TournamentChanged(tournament_id))
    tournament = await unfinished(tx, tournament_id)
    while all(pairing.outcome for pairing in tournament.pairings):
        if tournament.round == rounds_of(tournament):
            await end(tx, tournament, State.FINISHED)
            return
        confirm_entrants(tx, tournament)
        await _begin_round(tx, tournament)
        tournament = await unfinished(tx, tournament_id)


async def postpone(tx: Transaction, tournament: Tournament, deadline: float) -> None:
    await _set_deadline(tx, tournament, deadline)
    await _change(tx, tournament, "extended")


async def follow_outage(tx: Transaction, seconds: float) -> None:
    """Move every deadline by so much, which is negative if the clock has gone back."""
    for tournament in await tournaments.unfinished(tx):
        # Their time may be nearly up, and a silent message would not bring them back.
        later: News = "warning" if tournament.warn_at is None else "extended"
        news = "corrected" if seconds < 0 else later
        await _move(
            tx, tournament, seconds, news if abs(seconds) > _WORTH_TELLING_SECONDS else None
        )


async def wait_for(tx: Transaction, unreached: Mapping[int, float]) -> None:
    """Move on each round in which one of these players is playing, by their seconds."""
    for tournament in await tournaments.unfinished(tx):
        playing = [seated.me async for seated in in_play(tx, tournament) if not seated.me.in_app]
        if seconds := max((unreached.get(row.player_id, 0) for row in playing), default=0):
            await _move(tx, tournament, seconds, None)


async def _move(tx: Transaction, tournament: Tournament, seconds: float, news: News | None) -> None:
    # No true deadline is further off, but the record of uptime may be damaged.
    seconds = min(seconds, tx.now + FURTHEST_DEADLINE - tournament.deadline)
    warn_at = tournament.warn_at and tournament.warn_at + seconds
    deadline = tournament.deadline + seconds
    await tournaments.change(tx, tournament.id, deadline=deadline, warn_at=warn_at)
    if news or deadline // _WORTH_TELLING_SECONDS != tournament.deadline // _WORTH_TELLING_SECONDS:
        await _change(tx, tournament, news)


async def _set_deadline(tx: Transaction, tournament: Tournament, deadline: float) -> None:
    warn_at = deadline - tournament.warning_seconds
    await tournaments.change(tx, tournament.id, deadline=deadline, warn_at=warn_at, overtime=False)


async def _change(
    tx: Transaction, tournament: Tournament, news: News | None, **values: float | None
) -> None:
    """Save any `values`, redraw its messages, and give any `news` to those who are playing."""
    if values:
        await tournaments.change(tx, tournament.id, **values)
    await tx.record(TournamentChanged(tournament.id))
    if news:
        async for seated in in_play(tx, tournament):
            await tell(tx, tournament, seated.me.player_id, news)


async def _begin_round(tx: Transaction, before: Tournament) -> None:
    tournament = replace(before, round=before.round + 1)
    await tournaments.change(tx, tournament.id, round=tournament.round, state=State.RUNNING)
    await _set_deadline(tx, tournament, await uptime.clock(tx) + tournament.round_seconds)
    pairings = [
        await outcomes.unless_absent(tx, tournament, pairing) for pairing in next_round(before)
    ]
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
