"""Starting a match and making its moves."""

from random import Random

from bot.storage import matches, seats
from bot.storage.database import Transaction
from bot.storage.players import COMPUTERS, NOT_PEOPLE, TUTOR
from bot.storage.seats import Changes, SeatRow
from bot.usecases import alerts, results
from bot.usecases.notices import ScoreSheet, Table, post
from bot.usecases.player_match import PlayerMatch
from bot.usecases.refusals import Refusal, RefusedError
from engine.deal import Step
from engine.match import Match
from engine.moves import Draw, Move, Play
from engine.shuffle import deal_next
from engine.tricks import EARLY_TRICKS
from engine.tutorial import tutor_move
from engine.twins import distinct_moves
from engine.view import view_of


async def start(
    tx: Transaction, match: Match, host_id: int, guest_id: int, group_id: int | None
) -> None:
    """Seat the players of a match, already dealt, that the guest has just accepted."""
    match_id = await matches.add(tx, match, group_id)
    await seats.add(tx, match_id, (host_id, guest_id))
    host, guest = await seats.of_match(tx, match_id)
    await alerts.note_presence(tx, guest)
    for place in (host, guest._replace(active_at=tx.now)):
        if place.seat == match.turn:
            await alerts.call_to_move(tx, place)
        else:
            await post(tx, place.player_id, Table(match_id, "move"))


async def check_turn(tx: Transaction, sitting: PlayerMatch, version: int) -> None:
    """Refuse a tap unless its player is to move, and made it on the table as it now stands."""
    view = sitting.view
    if version != view.version:
        await post(tx, sitting.me.player_id, Table(sitting.match_id, "tap"))
        raise RefusedError(Refusal.STALE)
    if not view.my_turn:
        raise RefusedError(Refusal.NOT_YOUR_TURN)


async def make_move(tx: Transaction, sitting: PlayerMatch, move: Move, chance: Random) -> None:
    """Apply a move, and all that follows by itself. Raises IllegalMoveError, changing nothing."""
    before, me, opponent = sitting.match, sitting.me, sitting.opponent
    after = before.apply(move)
    while after.turn is not None:
        next_move = _unasked(after, me if after.turn == me.seat else opponent)
        if next_move is None:
            break
        after = after.apply(next_move)
    if after.over:
        await results.finish(tx, sitting, after)
        return
    if after.turn is None:
        for place in (me, opponent):
            await post(tx, place.player_id, ScoreSheet(sitting.match_id, len(after.deals) - 1))
        after = deal_next(after, chance)
    await matches.advance(tx, sitting.match_id, before, after)
    await _show(tx, sitting, after)


def _unasked(match: Match, mover: SeatRow) -> Move | None:
    """The move to make without waiting for a tap, if there is one."""
    deal = match.deals[-1]
    if deal.step is not Step.PLAYING and match.legal == (Draw(),):
        return Draw()
    if mover.player_id == TUTOR:
        return tutor_move(view_of(match, mover.seat))
    # Trick 13 is always shown, since it brings the last declaration and the card shown.
    if mover.preferences.auto_play and deal.tricks != EARLY_TRICKS:
        match distinct_moves(view_of(match, mover.seat)):
            case [Play() as forced]:
                return forced
    return None


async def _show(tx: Transaction, sitting: PlayerMatch, after: Match) -> None:
    me, opponent = sitting.me, sitting.opponent
    # A declaration passed over must reach the opponent neither as an edit nor as a reset clock.
    noticed = view_of(after, opponent.seat).version != view_of(sitting.match, opponent.seat).version
    changes: Changes = {"panel": None, "remark": None, "hint": None, "active_at": tx.now}
    if after.turn != me.seat:
        changes |= alerts.NOT_AWAITED
    elif _between_people(me, opponent):
        changes["alert_at"] = tx.now + alerts.SILENCE_SECONDS
        if noticed:
            changes |= alerts.awaited_from(tx.now)
    await seats.change(tx, me, **changes)
    await post(tx, me.player_id, Table(sitting.match_id, "move"))
    await wake_computer(tx, after, me, opponent)
    if after.turn == opponent.seat and _between_people(me, opponent):
        await alerts.call_to_move(tx, opponent)
    elif noticed:
        await post(tx, opponent.player_id, Table(sitting.match_id, "move"))


async def wake_computer(tx: Transaction, match: Match, *places: SeatRow) -> None:
    """If it is the computer's turn, have it think."""
    for place in places:
        if place.seat == match.turn and place.player_id in COMPUTERS.values():
            await seats.think_about(tx, place, view_of(match, place.seat).version)


def _between_people(*places: SeatRow) -> bool:
    """Only then does anybody wait, and so only then are there alerts and reminders."""
    return all(place.player_id not in NOT_PEOPLE for place in places)
