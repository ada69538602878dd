"""What its organiser, or an admin of the group, can do to keep a tournament moving."""

from bot.model.changes import TournamentChanged
from bot.model.tournaments.tournament import Act, Entrant, State, Tournament
from bot.storage import uptime
from bot.storage.core.database import Transaction
from bot.storage.tournaments import tournaments
from bot.usecases.circles import member_checks
from bot.usecases.guard import use_case
from bot.usecases.matches.player_match import PlayerMatch, from_first_seat
from bot.usecases.refusals import Refusal, RefusedError, refuse_if
from bot.usecases.tournaments import outcomes, rounds
from bot.usecases.tournaments.lifecycle import match_in_play, organised, take_out, tell, unfinished


@use_case
async def rule(
    tx: Transaction, by_id: int, tournament_id: str, act: Act, shown: int, player_id: int = 0
) -> None:
    """On a player, unless it closes the round. `shown` is the round that the question was about."""
    tournament = await check(tx, by_id, tournament_id, act, shown, player_id)
    await tournaments.add_ruling(tx, tournament, act, by_id, None if act == "close" else player_id)
    match act:
        case "close":
            await _close_round(tx, tournament, by_id)
        case "award":
            winner = await _match_of(tx, tournament, player_id)
            await outcomes.award(tx, tournament, winner.opposite, by_id, unless_absent=False)
        case "remove":
            await _remove(tx, tournament, by_id, player_id)
        case "admit":
            await tournaments.remove_latecomers(tx, tournament_id, only=player_id)
            entrants = (*tournament.entrants, Entrant(player_id))
            await tournaments.set_entrants(tx, tournament_id, entrants)
            await tell(tx, tournament, player_id, "admitted")
    await tx.record(TournamentChanged(tournament_id))
    if tournament.state is State.RUNNING and not tournament.in_break:
        await rounds.go_on(tx, tournament_id)


async def check(
    tx: Transaction, by_id: int, tournament_id: str, act: Act, shown: int, player_id: int = 0
) -> Tournament:
    """Refuses what `rule` would, so that no question is asked in vain."""
    tournament = await organised(tx, by_id, tournament_id)
    refuse_if(act != "admit" and tournament.round != shown, Refusal.ROUND_OVER)
    match act:
        case "close":
            refuse_if(not tournament.undecided, Refusal.ROUND_OVER)
        case "award":
            loser = (await _match_of(tx, tournament, player_id)).opposite
            _check_no_gain(tx, tournament, loser, by_id)
        case "remove":
            refuse_if(not tournament.is_in(player_id), Refusal.ALREADY_OUT)
            if playing := await match_in_play(tx, tournament, player_id):
                _check_no_gain(tx, tournament, playing, by_id)
        case "admit":
            refuse_if(not tournament.has_asked(player_id), Refusal.NOT_ASKING)
            # If Telegram says that they have left, their request goes with them.
            member_checks.need_answers(tx, [(tournament.venue.group_id, player_id)])
    return tournament


def _check_no_gain(tx: Transaction, tournament: Tournament, loser: PlayerMatch, by_id: int) -> None:
    own = loser.opponent.player_id == by_id
    refuse_if(own and not outcomes.is_holding_up(tournament, loser, tx.now), Refusal.OWN_MATCH)


async def _match_of(tx: Transaction, tournament: Tournament, player_id: int) -> PlayerMatch:
    if seated := await match_in_play(tx, tournament, player_id):
        return seated
    raise RefusedError(Refusal.ALREADY_DECIDED)


async def _close_round(tx: Transaction, tournament: Tournament, by_id: int) -> None:
    for pairing in tournament.undecided:
        seated = await from_first_seat(tx, pairing.match_id) if pairing.match_id else None
        if seated and not seated.match.over:
            loser = outcomes.loser_at_close(tournament, seated, by_id, tx.now)
            await outcomes.award(tx, tournament, loser, by_id, unless_absent=True)
        else:  # It has ended a moment ago, or is set aside.
            await outcomes.decide(tx, tournament, pairing, expired=True)


async def _remove(tx: Transaction, tournament: Tournament, by_id: int, player_id: int) -> None:
    number = tournament.number_of(player_id)
    assert number is not None
    await take_out(tx, tournament, number)
    await tell(tx, tournament, player_id, "removed")
    if playing := await match_in_play(tx, tournament, player_id):
        without_them = await unfinished(tx, tournament.id)
        awaited = tournament.expects_everybody(await uptime.clock(tx))
        await outcomes.award(tx, without_them, playing, by_id, unless_absent=awaited)
