"""What a group, a member or an entrant may read of a tournament."""

from bot.clock import DAY
from bot.model.tournaments.tournament import Followed, State, Tournament
from bot.storage import circles, match_lists
from bot.storage.core.database import Transaction
from bot.storage.tournaments import tournaments
from bot.usecases.circles import member_checks
from bot.usecases.guard import long_query
from bot.usecases.refusals import Refusal, RefusedError, refuse_if
from bot.usecases.tournaments.lifecycle import match_in_play

_FRESH_SECONDS = DAY


async def own(tx: Transaction, player_id: int) -> list[Tournament]:
    """Their unfinished ones, after any that they have just played. Or else their circles' last."""
    held = await tournaments.of_person(tx, player_id)
    last = await tournaments.last_played(tx, player_id)
    if last and tx.now - (last.ended_at or 0) < _FRESH_SECONDS:
        return [last, *held]
    if held:
        return held
    last = await tournaments.last_held(tx, list(await circles.of_player(tx, player_id))) or last
    return [last] if last else []


async def to_start(tx: Transaction, group_id: int, person_id: int) -> Tournament:
    """Of a group's two, the one that this person most likely means.

    That is their evening even once it has begun, so that a late command starts no league.
    """
    held = await tournaments.in_group(tx, group_id)
    refuse_if(not held, Refusal.NO_TOURNAMENT)
    meant = [each for each in held if each.state is State.OPEN or each.is_evening] or held
    return max(meant, key=lambda each: (each.organiser_id == person_id, each.is_evening))


@long_query
async def for_group(tx: Transaction, group_id: int, tournament_id: str) -> Tournament | None:
    tournament = await tournaments.find(tx, tournament_id)
    return tournament if tournament and tournament.venue.group_id == group_id else None


@long_query
async def for_member(tx: Transaction, player_id: int, tournament_id: str) -> Followed | None:
    """None if it cannot be read."""
    if (tournament := await tournaments.find(tx, tournament_id)) is None:
        return None
    await _check_may_follow(tx, player_id, tournament)
    return await _followed(tx, player_id, tournament)


@long_query
async def for_visitor(tx: Transaction, person_id: int, tournament_id: str) -> Followed | None:
    """As `for_member`, and for a member new to the bot, whom its card has led to the app."""
    if (tournament := await tournaments.find(tx, tournament_id)) is None:
        return None
    if await circles.member(tx, group_id := tournament.venue.group_id, person_id):
        await _check_may_follow(tx, person_id, tournament)
    else:
        await member_checks.check_visitor(tx, group_id, person_id)
    return await _followed(tx, person_id, tournament)


async def for_entrant(tx: Transaction, player_id: int, tournament_id: str) -> Followed | None:
    """For whoever has been sent `RoundNews`, even if they have since left the group."""
    if (tournament := await tournaments.find(tx, tournament_id)) is None:
        return None
    followed = await _followed(tx, player_id, tournament)
    if (seated := await match_in_play(tx, tournament, player_id)) is None:
        return followed
    taken = seated.me.time_taken(tx.now), seated.opponent.time_taken(tx.now)
    return followed._replace(time_taken=taken, has_come=seated.has_come)


async def check_may_follow(tx: Transaction, player_id: int, tournament_id: str) -> None:
    if (tournament := await tournaments.find(tx, tournament_id)) is None:
        raise RefusedError(Refusal.TOURNAMENT_OVER)
    await _check_may_follow(tx, player_id, tournament)


async def _followed(tx: Transaction, player_id: int, tournament: Tournament) -> Followed:
    title = await circles.title_of(tx, tournament.venue.group_id)
    newcomer = await match_lists.experience(tx, player_id) == "new"
    return Followed(tournament, player_id, title, newcomer, tx.now)


async def _check_may_follow(tx: Transaction, player_id: int, tournament: Tournament) -> None:
    """A member may. So may an entrant, unless they are known to have left the group."""
    group_id, number = tournament.venue.group_id, tournament.number_of(player_id)
    known = await circles.member(tx, group_id, player_id)
    entrant = known and known.present and number is not None
    if not (entrant and await member_checks.is_member(tx, group_id, player_id) is None):
        await member_checks.circle_of(tx, player_id, group_id)
