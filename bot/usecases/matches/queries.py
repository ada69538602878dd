"""What a player may read of their matches. Each raises RefusedError for anybody else's."""

from typing import Literal, NamedTuple

from bot.model.built_in import ERASED, NAMELESS
from bot.model.invitations import State
from bot.model.match_kinds import Kind
from bot.model.matches import (
    DealSheet,
    ListedMatch,
    MatchResult,
    Record,
    RoundClock,
    SeatState,
    outcome_of,
)
from bot.model.meetings.meeting import Meeting
from bot.model.tournaments.tournament import Tournament
from bot.storage import blocks, history, invitations, match_lists, matches, seats, tallies
from bot.storage.core.database import Transaction
from bot.storage.tournaments import tournaments
from bot.usecases.guard import long_query
from bot.usecases.matches import alerts, claims, ending, meetings
from bot.usecases.matches.player_match import (
    PlayerMatch,
    check_unsealed,
    finished_match_of,
    match_of,
)
from bot.usecases.matches.talk import remarks
from bot.usecases.refusals import Refusal
from engine.events import TrickWon
from engine.fingerprint import fingerprint, sealed_text
from engine.moves import parse_move
from engine.record import Record as MatchRecord
from engine.record import write_record
from engine.sheet import sheet_of
from engine.views.recap import Trick, is_disclosed, recap
from engine.views.seat import View

open_matches = match_lists.open_matches
open_that_count = match_lists.open_that_count
current_match = match_lists.current_match
listed = match_lists.one
experience = match_lists.experience


class Table(NamedTuple):
    view: View
    state: SeatState


class Replay(NamedTuple):
    """There are no `tricks` while the pack is sealed, and a `record` only with the last deal."""

    deal: DealSheet
    tricks: list[Trick]
    record: Record | None


async def table(tx: Transaction, player_id: int, match_id: str) -> Table:
    return await table_of(tx, await match_of(tx, player_id, match_id))


async def table_of(tx: Transaction, seated: PlayerMatch) -> Table:
    meeting = await meetings.at_table(tx, seated)
    clock = await round_clock_of(tx, seated)
    return table_at(seated, tx.now, meeting, clock, nudged=await remarks.is_nudged(tx, seated))


async def round_clock_of(tx: Transaction, seated: PlayerMatch) -> RoundClock | None:
    held = seated.me.setup.tournament_id
    return await tournaments.evening_clock(tx, held) if held and not seated.match.over else None


def table_at(
    seated: PlayerMatch,
    now: float,
    meeting: Meeting | None = None,
    round_clock: RoundClock | None = None,
    *,
    nudged: bool = False,
) -> Table:
    me, opponent = seated.me, seated.opponent
    state = SeatState(
        seated.match_id,
        opponent.name,
        me.preferences,
        seated.kind,
        me.setup.mark,
        watching=alerts.is_watching(me, now),
        opponent_in_app=opponent.in_app,
        remark=me.remark,
        written_to=me.heard_at is not None and me.heard_at >= (me.active_at or 0),
        call="nudge" if nudged else None,
        claim=me.claim,
        claim_at=claims.opens_at(me, now),
        may_claim=opponent.claim == "open",
        may_call_off=ending.may_call_off(seated),
        round_clock=round_clock,
        must_come=seated.kind is Kind.TOURNAMENT and not (seated.view.my_turn or seated.has_come),
        lesson=seated.lesson,
        topic=me.untold_topic,
        meeting=meeting.seen_by(me.player_id) if meeting else None,
        my_return=me.away_until if seated.between_people else None,
        their_return=opponent.away_until,
        would_wait=claims.would_wait(me, now),
        may_stop_waiting=claims.has_waited_out(opponent, now),
        hint=parse_move(me.hint) if me.hint else None,
    )
    return Table(seated.view, state)


async def tournament_of(tx: Transaction, seated: PlayerMatch) -> Tournament | None:
    tournament_id = seated.me.setup.tournament_id
    return await tournaments.without_lock(tx, tournament_id) if tournament_id else None


async def claim_obstacle(tx: Transaction, player_id: int, match_id: str) -> Refusal | None:
    return claims.obstacle(await match_of(tx, player_id, match_id), tx.now)


async def current_fingerprint(tx: Transaction, player_id: int, match_id: str) -> str | None:
    return fingerprint((await match_of(tx, player_id, match_id)).match.deals[-1])


async def is_first_table(tx: Transaction, player_id: int, match_id: str) -> bool:
    """Whether the player has never played a card."""
    seated = await match_of(tx, player_id, match_id)
    return seated.yet_to_play and await match_lists.is_first(tx, player_id, match_id)


async def awaiting(tx: Transaction, player_id: int) -> list[ListedMatch]:
    """The matches in which somebody waits for the player."""
    return [each for each in await open_matches(tx, player_id) if each.awaits]


async def opponent_of(tx: Transaction, player_id: int, match_id: str) -> tuple[int | None, str]:
    """An id and a name, even in a match that is set aside, where both may be lost."""
    seated = await seats.names_in(tx, match_id)
    others = (
        (id_, name) for id_, name in seated.items() if id_ != player_id and player_id in seated
    )
    return next(others, (None, NAMELESS))


async def deal_sheet(tx: Transaction, player_id: int, match_id: str, deal: int) -> DealSheet | None:
    """None unless that deal, or the match, is over."""
    seated = await match_of(tx, player_id, match_id)
    return _sheet(seated, deal, tx.now) if is_disclosed(seated.match, deal) else None


async def replay(tx: Transaction, player_id: int, match_id: str, deal: int) -> Replay | None:
    """None unless that deal, or the match, is over."""
    seated = await match_of(tx, player_id, match_id)
    if not is_disclosed(seated.match, deal):
        return None
    sheet = _sheet(seated, deal, tx.now)
    tricks = [] if sheet.sealed_until else list(recap(seated.match, deal))
    last = deal == len(seated.match.deals) - 1
    return Replay(sheet, tricks, await _tally(tx, seated) if last else None)


async def result(tx: Transaction, player_id: int, match_id: str) -> MatchResult:
    seated = await finished_match_of(tx, player_id, match_id)
    match, kind, tally = seated.match, seated.kind, await _tally(tx, seated)
    # Nobody wants "Block Dad" under every evening's result.
    familiar = not match.cut_short and sum(tally or ()) > 1
    blocked = seated.opponent.player_id in await blocks.of_player(tx, player_id)
    rematch: Literal["offered", "received", "started"] | None = None
    if offer := await invitations.rematch_offer(tx, match_id):
        rematch = "offered" if offer.host_id == player_id else "received"
        rematch = "started" if offer.state is State.ACCEPTED else rematch
    return MatchResult(
        deal=_sheet(seated, len(match.deals) - 1, tx.now),
        kind=kind,
        outcome=outcome_of(match.winner, seated.me.seat),
        how=ending.how_ended(match, kind),
        record=tally,
        practice=await matches.practice_of(tx, match_id) if kind is Kind.PRACTICE else None,
        unplayed=match.called_off and not match.deals[0].tricks,
        may_block=seated.between_people and not (blocked or familiar),
        may_rematch=seated.may_rematch,
        rematch=rematch,
        offer=offer.code if offer and offer.state is State.OPEN else None,
        next_match_id=offer.match_id if offer else None,
    )


async def record(tx: Transaction, player_id: int, match_id: str) -> str:
    """It holds every card, so only a finished match has one."""
    seated = await finished_match_of(tx, player_id, match_id)
    check_unsealed(tx, seated)
    first, second = sorted((seated.me, seated.opponent), key=lambda row: row.seat)
    return write_record(MatchRecord((first.name or "?", second.name or "?"), seated.match))


latest = history.latest
finished = long_query(history.finished)


finished_after = long_query(history.finished_after)


async def _tally(tx: Transaction, seated: PlayerMatch) -> Record | None:
    me, opponent_id = seated.me.player_id, seated.opponent.player_id
    if not seated.kind.allows.counts or seated.kind is Kind.DAILY or opponent_id == ERASED:
        return None
    return tally.record if (tally := await tallies.find(tx, me, opponent_id)) else None


def _sheet(seated: PlayerMatch, number: int, now: float) -> DealSheet:
    match, me, sealed = seated.match, seated.me, seated.is_sealed(now)
    deal = match.deals[number]
    # The sealed text is the whole pack.
    assert deal.over or match.over
    recounted = deal.over and me.preferences.auto_play
    return DealSheet(
        seated.match_id,
        sheet_of(match, number),
        me.seat,
        seated.opponent.name,
        deal.trump,
        goes_on=not match.over,
        fingerprint=fingerprint(deal),
        sealed_text=None if sealed else sealed_text(deal),
        sealed_until=me.setup.sealed_until if sealed else None,
        to_recount=[event for event in deal.events if recounted and isinstance(event, TrickWon)],
    )
