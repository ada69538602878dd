"""Announcing a tournament, and the choices that can be made until it starts."""

from bot.clock import DAY
from bot.model.changes import News, TournamentChanged
from bot.model.circles import Venue
from bot.model.meetings.times import can_be_proposed
from bot.model.people import Identity, Player
from bot.model.terms import TARGETS, Terms
from bot.model.tournaments.choices import USUAL_LEAGUE_MINUTES, Choices
from bot.model.tournaments.tournament import ROUND_MINUTES, SWISS_ROUNDS, Format, State, Tournament
from bot.storage import circles, players, uptime
from bot.storage.core.database import Transaction
from bot.storage.tournaments import tournaments
from bot.usecases import limits
from bot.usecases.circles import member_checks
from bot.usecases.guard import check_member, check_not_banned, use_case
from bot.usecases.refusals import Refusal, check_value, refuse_if
from bot.usecases.tournaments import check_in
from bot.usecases.tournaments.lifecycle import (
    check_open,
    has_just_changed,
    organised,
    tell,
    unfinished,
)
from engine.rules import Rules

_OPEN_FOR = 14 * DAY
# Whoever has checked in stays so, if the new start is no further off.
_STILL_HERE_SECONDS = 1800


@use_case
async def announce(
    tx: Transaction, organiser: Identity, venue: Venue, choices: Choices
) -> tuple[list[str], bool]:
    """A group holds one evening and one league. Returns those meant, and whether one is new.

    With no choices, any that it has are meant. Otherwise an open one that fits takes them.
    """
    held = await _locked(tx, venue.group_id)
    if held and choices == Choices():
        return [each.id for each in held], False
    if meant := _open_one_meant(held, organiser.id, choices):
        await arrange(tx, organiser.id, meant.id, choices)
        return [meant.id], False
    names_a_kind = choices.format or choices.make_an_evening or choices.league
    refuse_if(bool(held) and not names_a_kind, Refusal.TOURNAMENT_BEGUN)
    has_league = any(not each.is_evening for each in held)
    if choices.make_an_evening:
        choices = choices._replace(format=choices.format or Format.SWISS)
    elif not choices.league and (choices.format is Format.SWISS or has_league):
        choices = choices._replace(evening=True)
    return [await _add(tx, organiser, venue, choices)], True


@use_case
async def announce_evening(tx: Transaction, organiser: Player, group_id: int) -> str:
    """From outside the group. If they have one already, it is that one."""
    await member_checks.circle_of(tx, organiser.id, group_id)
    for each in await _locked(tx, group_id):
        if each.is_evening:
            refuse_if(each.organiser_id != organiser.id, Refusal.ONE_OF_EACH)
            return each.id
    # The whole group gets its card. One that was called off no longer says whose it was.
    since = tx.now - limits.POSTING_SECONDS
    refuse_if(await tournaments.has_announced_evening(tx, group_id, since), Refusal.JUST_ANNOUNCED)
    return await _add(tx, organiser, Venue(group_id), Choices(Format.SWISS, evening=True))


@use_case
async def arrange(tx: Transaction, person_id: int, tournament_id: str, choices: Choices) -> None:
    """Those who have joined are told of a change."""
    check_open(tournament := await organised(tx, person_id, tournament_id))
    if choices.applied_to(tournament) == tournament:
        return
    await _save(tx, tournament, choices, is_new=False)
    await tx.record(TournamentChanged(tournament_id))
    if others := [each.player_id for each in tournament.entrants if each.player_id != person_id]:
        await tournaments.change(tx, tournament_id, changed_at=tx.now)
    news: News = "changed_again" if has_just_changed(tx, tournament) else "changed"
    for player_id in others:
        await tell(tx, tournament, player_id, news)


async def _locked(tx: Transaction, group_id: int) -> list[Tournament]:
    """The group's tournaments, with no other to come until the commit.

    Their locks come before the circle's, as they do when a round decides a rated match.
    """
    await tournaments.in_group(tx, group_id)
    await circles.lock(tx, group_id)
    return await tournaments.in_group(tx, group_id)


def _open_one_meant(held: list[Tournament], person_id: int, choices: Choices) -> Tournament | None:
    """A Swiss is a new evening, unless it is asked for by the organiser of an open league."""

    def fits(each: Tournament) -> bool:
        if choices.league:
            return not each.is_evening
        if each.is_evening or choices.make_an_evening:
            return each.is_evening
        return choices.format is not Format.SWISS or each.organiser_id == person_id

    fitting = [each for each in held if each.state is State.OPEN and fits(each)]
    return max(fitting, key=lambda t: (t.organiser_id == person_id, t.is_evening), default=None)


async def _add(
    tx: Transaction, organiser: Identity | Player, venue: Venue, choices: Choices
) -> str:
    player = await players.find(tx, organiser.id)
    check_member(tx, player or organiser)
    await check_not_banned(tx, organiser.id)
    tournament_id = await tournaments.add(
        tx,
        venue,
        player.terms if player else Terms(Rules(), 0),
        organiser_id=organiser.id,
        language=(player and player.language) or organiser.language_code,
        format=Format.ROUND_ROBIN,
        round_minutes=USUAL_LEAGUE_MINUTES,
        deadline=await uptime.clock(tx) + _OPEN_FOR,
    )
    await _save(tx, await unfinished(tx, tournament_id), choices, is_new=True)
    await tx.record(TournamentChanged(tournament_id, "opened"))
    return tournament_id


async def _save(tx: Transaction, before: Tournament, choices: Choices, *, is_new: bool) -> None:
    check_value("target", choices.target, (None, *TARGETS))
    check_value("minutes", choices.minutes, (None, *ROUND_MINUTES))
    check_value("rounds", choices.rounds, (None, *SWISS_ROUNDS))
    after = choices.applied_to(before)
    refuse_if(len(after.entrants) > after.format.most, Refusal.TOO_MANY_ENTRANTS)
    if is_new or after.is_evening != before.is_evening:
        held = await _locked(tx, after.venue.group_id)
        alike = (each for each in held if each.is_evening == after.is_evening)
        refuse_if(any(each.id != after.id for each in alike), Refusal.ONE_OF_EACH)
    chosen = ("format", "rounds", "round_minutes", "starts_at")
    await tournaments.change(tx, after.id, **{name: getattr(after, name) for name in chosen})
    await tournaments.set_terms(tx, after.id, after.terms)
    if after.starts_at == before.starts_at:
        return
    if after.starts_at is None or after.starts_at - tx.now > _STILL_HERE_SECONDS:
        gone = (entrant._replace(present=False) for entrant in after.entrants)
        await tournaments.set_entrants(tx, after.id, gone)
    if after.starts_at is None:
        deadline = await uptime.clock(tx) + _OPEN_FOR
        await tournaments.change(tx, after.id, deadline=deadline, warn_at=None)
    else:
        refuse_if(not can_be_proposed(after.starts_at, tx.now), Refusal.BAD_START_TIME)
        await check_in.schedule(tx, after.id, after.starts_at)
