"""Setting and moving a tournament's deadline, and telling those whom that concerns."""

from collections.abc import Mapping

from bot.clock import DAY
from bot.model.changes import News, TournamentChanged
from bot.model.meetings.times import HOUR
from bot.model.tournaments.tournament import State, Tournament
from bot.storage import uptime
from bot.storage.core.database import Transaction
from bot.storage.tournaments import tournaments
from bot.usecases.matches.player_match import notify
from bot.usecases.tournaments.lifecycle import in_play, tell, tell_places


def furthest(tournament: Tournament, now: float) -> float:
    """The latest that its deadline can be."""
    tonight = tournament.is_evening and tournament.state is State.RUNNING
    return now + (2 * HOUR if tonight else 30 * DAY)


async def set_for_round(tx: Transaction, tournament: Tournament, deadline: float) -> None:
    warn_at = deadline - tournament.warning_seconds
    # Those who are given a few minutes more need not be warned of them as well.
    warned = tournament.is_evening and warn_at <= await uptime.clock(tx)
    times = {"deadline": deadline, "warn_at": None if warned else warn_at}
    await tournaments.change(tx, tournament.id, overtime=False, in_break=False, **times)


async def postpone(tx: Transaction, tournament: Tournament, deadline: float) -> None:
    if tournament.in_break:
        await change(tx, tournament, None, deadline=deadline)
        await tell_places(tx, tournament)
    else:
        await set_for_round(tx, tournament, deadline)
        await change(tx, tournament, "extended")


async def follow_outage(tx: Transaction, seconds: float) -> None:
    """Move every deadline by so much, which is negative if the clock has gone back."""
    for tournament in await tournaments.unfinished(tx):
        if tournament.state is State.OPEN and tournament.starts_at:
            continue
        # Their time may be nearly up, and a silent message would not bring them back.
        later: News = "warning" if tournament.warn_at is None else "extended"
        news = "corrected" if seconds < 0 else later
        await _move(tx, tournament, seconds, news if abs(seconds) > _step(tournament) else None)


async def wait_for(tx: Transaction, unreached: Mapping[int, float]) -> None:
    """Move on each round in which one of these players is playing, by their seconds."""
    for tournament in await tournaments.unfinished(tx):
        playing = [seated.me async for seated in in_play(tx, tournament) if not seated.me.in_app]
        if seconds := max((unreached.get(row.player_id, 0) for row in playing), default=0):
            await _move(tx, tournament, seconds, None)


async def change(
    tx: Transaction, tournament: Tournament, news: News | None, **values: float | None
) -> None:
    """Save any `values`, redraw what shows them, and give any `news` to those who are playing."""
    if values:
        await tournaments.change(tx, tournament.id, **values)
    await tx.record(TournamentChanged(tournament.id))
    if news or tournament.is_evening:
        async for seated in in_play(tx, tournament):
            if tournament.is_evening:  # Its tables show the time left.
                await notify(tx, seated.me, "aside")
            if news:
                await tell(tx, tournament, seated.me.player_id, news)


async def _move(tx: Transaction, tournament: Tournament, seconds: float, news: News | None) -> None:
    # No true deadline is further off, but the record of uptime may be damaged.
    seconds = min(seconds, furthest(tournament, tx.now) - tournament.deadline)
    warn_at = tournament.warn_at and tournament.warn_at + seconds
    deadline, step = tournament.deadline + seconds, _step(tournament)
    await tournaments.change(tx, tournament.id, deadline=deadline, warn_at=warn_at)
    if news or deadline // step != tournament.deadline // step:
        await change(tx, tournament, news)


def _step(tournament: Tournament) -> int:
    """While a deadline creeps on, its messages follow by steps of so many seconds."""
    return 60 if tournament.is_evening else 600
