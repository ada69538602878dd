"""How a match ends, and what is left of it."""

from bot.model.changes import How, MatchEnded
from bot.storage import dailies, matches, seats
from bot.storage.database import Transaction
from bot.storage.matches import Occasion
from bot.storage.seasons import Result
from bot.usecases import rating
from bot.usecases.alerts import NOT_AWAITED
from bot.usecases.guard import use_case
from bot.usecases.player_match import PlayerMatch, open_match_of
from bot.usecases.refusals import Refusal, refuse_if
from engine.match import Match


@use_case
async def resign(tx: Transaction, player_id: int, match_id: str) -> None:
    seated = await open_match_of(tx, player_id, match_id)
    await cut_short(tx, seated, seated.match.resign(seated.me.seat))


@use_case
async def call_off(tx: Transaction, player_id: int, match_id: str) -> None:
    seated = await open_match_of(tx, player_id, match_id)
    refuse_if(not may_call_off(seated), Refusal.TOO_LATE_TO_CALL_OFF)
    await cut_short(tx, seated, seated.match.call_off())


def may_call_off(seated: PlayerMatch) -> bool:
    """Until their own first card, so that nobody is held to a match with whoever turned up."""
    return seated.yet_to_play and seated.between_people and not seated.in_tournament


async def conclude(tx: Transaction, seated: PlayerMatch, ended: Match) -> None:
    """Every match comes here once, when its end has been saved."""
    for row in (seated.me, seated.opponent):
        await seats.change(tx, row, **NOT_AWAITED | {"finished": True})
    await seats.change(tx, seated.me, active_at=tx.now)
    await _count(tx, seated, ended)
    player_ids = seated.me.player_id, seated.opponent.player_id
    await tx.record(MatchEnded(seated.match_id, *player_ids, how_ended(ended, seated.me.occasion)))


def how_ended(match: Match, occasion: Occasion) -> How:
    if match.called_off:
        return "called_off"
    if match.resigned is not None:
        return "resigned"
    if match.forfeited is not None:
        return "on_time" if occasion.tournament_id else "forfeited"
    return "played"


async def cut_short(tx: Transaction, seated: PlayerMatch, ended: Match) -> None:
    await matches.advance(tx, seated.match_id, seated.match, ended)
    await conclude(tx, seated, ended)


async def _count(tx: Transaction, seated: PlayerMatch, ended: Match) -> None:
    """For its circle's standings, or its day's ranking."""
    first, second = sorted((seated.me, seated.opponent), key=lambda row: row.seat)
    if (group_id := first.occasion.group_id) and not ended.called_off:
        result = Result(seated.match_id, tx.now, ended.winner, (first.player_id, second.player_id))
        await rating.rate(tx, group_id, [result])
    if seated.is_sealed(tx.now) and not ended.cut_short:
        await dailies.rank(tx, seated.match_id, ended.totals[0] - ended.totals[1])
