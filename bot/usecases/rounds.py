"""A tournament's rounds, which go on by themselves: seating, warning, deciding, and the next."""

from dataclasses import replace

from bot.model.changes import TournamentChanged
from bot.model.pairing import next_round, rounds_of
from bot.model.tournament import Format, Pairing, State, Tournament
from bot.storage import chats, matches, seats, tournaments, uptime
from bot.storage.database import Transaction
from bot.storage.matches import Occasion
from bot.usecases.guard import Context, use_case
from bot.usecases.player_match import PlayerMatch, match_of
from bot.usecases.results import cut_short
from bot.usecases.starting import start_match
from bot.usecases.tournament_life import end, match_in_play, tell, unfinished
from engine.match import Match
from engine.sheet import sheet_of

_WARNING_SHARE = 1 / 4


async def due(tx: Transaction) -> list[str]:
    """The tournaments for `advance`."""
    return await tournaments.due(tx, await _clock(tx))


@use_case
async def advance(tx: Transaction, tournament_id: str, context: Context) -> None:
    """Do all that is due. It works from the rows alone, so it may be called at any time."""
    tournament, clock = await tournaments.find(tx, tournament_id), await _clock(tx)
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
                await _decide(tx, tournament, pairing, expired=expired)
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
    for seated in await _in_play(tx, tournament):
        await tell(tx, tournament, seated.me.player_id, "extended")


async def give_back(tx: Transaction, seconds: float) -> None:
    """The bot has been away for so long, until now."""
    for tournament in await tournaments.running(tx):
        for seated in await _in_play(tx, tournament):
            if (since := seated.me.awaited_since) is not None:
                away = min(seconds, max(tx.now - since, 0))
                await seats.change(tx, seated.me, time_used=(seated.me.time_used or 0) - away)
        # The record of uptime may be wrong by years, after a wrong clock.
        latest = max(tournament.deadline, tx.now + tournament.round_seconds)
        if (deadline := min(tournament.deadline + seconds, latest)) > tournament.deadline:
            await postpone(tx, tournament, deadline)


async def _clock(tx: Transaction) -> float:
    """It stands still in an outage, until that has been given back."""
    return min(tx.now, await uptime.last_noted(tx) + uptime.SHORTEST_OUTAGE)


async def _in_play(tx: Transaction, tournament: Tournament) -> list[PlayerMatch]:
    found = [await match_in_play(tx, tournament, e.player_id) for e in tournament.entrants]
    return [seated for seated in found if seated]


async def _warn(tx: Transaction, tournament: Tournament) -> None:
    least = tx.now + _WARNING_SHARE / 2 * tournament.round_seconds
    deadline = max(tournament.deadline, least)
    await tournaments.change(tx, tournament.id, deadline=deadline, warn_at=None)
    for seated in await _in_play(tx, tournament):
        await tell(tx, tournament, seated.me.player_id, "warning")


async def _begin_round(tx: Transaction, context: Context, before: Tournament) -> None:
    tournament = replace(before, round=before.round + 1)
    await tournaments.change(tx, tournament.id, round=tournament.round, state=State.RUNNING)
    await set_deadline(tx, tournament, tx.now + tournament.round_seconds)
    pairings = [await _unless_absent(tx, tournament, pairing) for pairing in next_round(before)]
    if not all(pairing.outcome for pairing in pairings):
        for pairing in pairings:
            for player_id in _still_in(tournament, pairing).values():
                await tell(tx, tournament, player_id, "begun")
    occasion = Occasion(tournament.venue.group_id, tournament.id)
    for pairing in pairings:
        if pairing.outcome is None:
            first, second = _still_in(tournament, pairing).values()
            match = Match(*tournament.terms)
            match_id = await start_match(tx, context, match, (first, second), occasion=occasion)
            pairing = pairing._replace(match_id=match_id)
        await tournaments.save_pairing(tx, tournament.id, pairing)


def _still_in(tournament: Tournament, pairing: Pairing) -> dict[int, int]:
    """Players by entrant, in the order of their seats."""
    sides = ((n, tournament.entrants[n]) for n in pairing.sides if n is not None)
    return {number: entrant.player_id for number, entrant in sides if not entrant.withdrawn}


async def _unless_absent(tx: Transaction, tournament: Tournament, pairing: Pairing) -> Pairing:
    """Decided at once unless it has two players. Whoever has blocked the bot can get no hand."""
    here = _still_in(tournament, pairing)
    if len(here) == 2:
        here = {n: id_ for n, id_ in here.items() if not (await chats.get(tx, id_)).parked}
    return pairing if len(here) == 2 else _unplayed(tournament, pairing, list(here))


def _unplayed(tournament: Tournament, pairing: Pairing, here: list[int]) -> Pairing:
    if len(here) == 1:
        alone = None in pairing.sides
        return pairing._replace(outcome="bye" if alone else "walkover", winner=here[0])
    if here and tournament.format is Format.KNOCKOUT:
        return pairing._replace(outcome="lot", winner=min(here))
    return pairing._replace(outcome="void")


async def _decide(
    tx: Transaction, tournament: Tournament, pairing: Pairing, *, expired: bool
) -> None:
    """If its match has ended, or must now."""
    rows = await seats.of_match(tx, pairing.match_id) if pairing.match_id else []
    match = None
    if rows:
        seated = await match_of(tx, rows[0].player_id, rows[0].match_id)
        match = seated.match
        if expired and not match.over:
            *_, slower = max((r.time_taken(tx.now), r.seat == match.turn, r.seat) for r in rows)
            await cut_short(tx, seated, match := match.forfeit(slower))
        if not match.over:
            return
    elif pairing.match_id and not expired:  # It is set aside, and may yet be mended.
        return
    if match is None or match.called_off:
        decided = _unplayed(tournament, pairing, list(_still_in(tournament, pairing)))
    else:
        decided = _played(tournament, pairing, match)
    await tournaments.save_pairing(tx, tournament.id, decided)
    await _drop_if_absent(tx, tournament, decided)
    if pairing.match_id and not rows:
        await matches.make_friendly(tx, pairing.match_id)


def _played(tournament: Tournament, pairing: Pairing, match: Match) -> Pairing:
    pairing, seat = pairing._replace(outcome="played", points=match.totals), match.winner
    if match.cut_short:
        pairing = pairing._replace(outcome="on_time" if match.resigned is None else "resigned")
    elif seat is None and tournament.format is Format.KNOCKOUT:
        last = sheet_of(match, len(match.deals) - 1).last_trick
        assert last is not None
        pairing, seat = pairing._replace(outcome="last_trick"), last.seat
    return pairing._replace(winner=None if seat is None else pairing.sides[seat])


async def _drop_if_absent(tx: Transaction, tournament: Tournament, decided: Pairing) -> None:
    """After two matches running lost on time, so that every round need not wait for them."""
    if decided.outcome != "on_time" or (loser := decided.loser) is None:
        return
    earlier = [p for p in tournament.pairings if loser in p.sides and p.outcome and p.match_id]
    again = earlier and (earlier[-1].outcome, earlier[-1].loser) == ("on_time", loser)
    if again and tournament.round < rounds_of(tournament):
        await tournaments.withdraw(tx, tournament.id, loser)
        await tell(tx, tournament, tournament.entrants[loser].player_id, "dropped")
