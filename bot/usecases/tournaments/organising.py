"""The organiser's side of a tournament. The group's admins may do all that the organiser may."""

from bot.model.changes import News, TournamentChanged
from bot.model.circles import Venue
from bot.model.people import Identity
from bot.model.terms import TARGETS, Terms
from bot.model.tournaments.tournament import FEWEST, ROUND_HOURS, Format, State, Tournament
from bot.storage import circles, players, tournaments, uptime
from bot.storage.core.database import Transaction
from bot.usecases.circles import member_checks
from bot.usecases.guard import check_member, check_not_banned, use_case
from bot.usecases.matches.alerts import DAY
from bot.usecases.matches.ending import cut_short, give_walkover
from bot.usecases.refusals import Refusal, check_value, refuse_if
from bot.usecases.tournaments import outcomes, rounds
from bot.usecases.tournaments.lifecycle import (
    check_open,
    end,
    in_play,
    match_in_play,
    tell,
    unfinished,
)
from engine.rules import Rules

_USUAL_ROUND_HOURS = 72
_OPEN_FOR = 14 * DAY
_TIME_TO_LEAVE_SECONDS = 120


@use_case
async def announce(
    tx: Transaction,
    organiser: Identity,
    venue: Venue,
    format_: Format | None = None,
    target: int | None = None,
) -> tuple[str, bool]:
    """A group has one at a time, to which the choices then apply. Says whether it is new."""
    check_value("target", target, (None, *TARGETS))
    await circles.lock(tx, venue.group_id)
    if held := await tournaments.in_group(tx, venue.group_id):
        for choice in (format_, None if target is None else held[-1].terms._replace(target=target)):
            if choice:
                await arrange(tx, organiser.id, held[-1].id, choice)
        return held[-1].id, False
    player = await players.find(tx, organiser.id)
    check_member(tx, player or organiser)
    await check_not_banned(tx, organiser.id)
    terms = player.terms if player else Terms(Rules(), 0)
    tournament_id = await tournaments.add(
        tx,
        venue,
        terms if target is None else terms._replace(target=target),
        organiser_id=organiser.id,
        language=(player and player.language) or organiser.language_code,
        format=format_ or Format.ROUND_ROBIN,
        round_hours=_USUAL_ROUND_HOURS,
        deadline=await uptime.clock(tx) + _OPEN_FOR,
    )
    await tx.record(TournamentChanged(tournament_id, "opened"))
    return tournament_id, True


async def organised(tx: Transaction, person_id: int, tournament_id: str) -> Tournament:
    """An unfinished tournament that this person may run."""
    await check_not_banned(tx, person_id)
    tournament = await unfinished(tx, tournament_id)
    if person_id != tournament.organiser_id:
        member_checks.check_group_admin(
            tx, tournament.venue.group_id, person_id, Refusal.NOT_ORGANISER
        )
    return tournament


@use_case
async def arrange(
    tx: Transaction,
    person_id: int,
    tournament_id: str,
    choice: Format | Terms | int,
) -> None:
    """Choose its format, its terms, or the hours of a round."""
    check_open(tournament := await organised(tx, person_id, tournament_id))
    if choice in (tournament.format, tournament.terms, tournament.round_hours):
        return
    if isinstance(choice, Format):
        await tournaments.change(tx, tournament_id, format=choice)
    elif isinstance(choice, Terms):
        check_value("target", choice.target, TARGETS)
        await tournaments.set_terms(tx, tournament_id, choice)
    else:
        check_value("hours", choice, ROUND_HOURS)
        await tournaments.change(tx, tournament_id, round_hours=choice)
    await tx.record(TournamentChanged(tournament_id))
    if others := [each.player_id for each in tournament.entrants if each.player_id != person_id]:
        await tournaments.change(tx, tournament_id, changed_at=tx.now)
    news: News = "changed_again" if _has_just_changed(tx, tournament) else "changed"
    for player_id in others:
        await tell(tx, tournament, player_id, news)


def _has_just_changed(tx: Transaction, tournament: Tournament) -> bool:
    return abs(tx.now - (tournament.changed_at or 0)) < _TIME_TO_LEAVE_SECONDS


@use_case
async def start(tx: Transaction, person_id: int, tournament_id: str) -> None:
    """The draw, which alone decides the pairs, the byes and the last tie-break."""
    tournament = await organised(tx, person_id, tournament_id)
    check_open(tournament)
    refuse_if(len(tournament.entrants) < FEWEST, Refusal.TOO_FEW_ENTRANTS)
    refuse_if(_has_just_changed(tx, tournament), Refusal.JUST_CHANGED)
    tx.hosting.chance.shuffle(drawn := list(tournament.entrants))
    await tournaments.set_entrants(tx, tournament_id, drawn)
    await rounds.go_on(tx, tournament_id)


@use_case
async def extend(tx: Transaction, person_id: int, tournament_id: str, shown: int) -> None:
    """By the length of a round, provided that the deadline is still the one `shown`."""
    tournament = await organised(tx, person_id, tournament_id)
    current = tournament.state is State.RUNNING and int(tournament.deadline) == shown
    refuse_if(not current, Refusal.DEADLINE_CHANGED)
    deadline = tournament.deadline + tournament.round_seconds
    refuse_if(deadline > tx.now + rounds.FURTHEST_DEADLINE, Refusal.LONG_ENOUGH)
    await rounds.postpone(tx, tournament, deadline)


@use_case
async def call_off(tx: Transaction, person_id: int, tournament_id: str) -> None:
    """Its open matches count for nobody, except as a loss for whoever calls their own off."""
    tournament = await organised(tx, person_id, tournament_id)
    for pairing in tournament.of_round(tournament.round):
        if pairing.outcome is None:  # Its match may have ended a moment ago.
            await outcomes.decide(tx, tournament, pairing, expired=False)
    if own := await match_in_play(tx, tournament, person_id):
        await give_walkover(tx, own)
    async for seated in in_play(tx, tournament):
        await cut_short(tx, seated, seated.match.call_off())
    await end(tx, tournament, State.CALLED_OFF)
