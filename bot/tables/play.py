"""Starting a match and making its moves."""

from dataclasses import replace
from random import Random

from bot.storage import matches, seats
from bot.storage.database import Transaction
from bot.tables import alerts, results
from bot.tables.notices import ScoreSheet, Table, post
from bot.tables.refusals import Refusal, RefusedError
from bot.tables.sitting import Sitting
from engine.match import Match
from engine.moves import Draw, Move
from engine.shuffle import deal_next
from engine.view import view_of


async def start(tx: Transaction, match: Match, host_id: int, guest_id: int, chance: Random) -> None:
    """Deal the first cards of a match that the guest has just accepted."""
    match = deal_next(match, chance)
    match_id = await matches.add(tx, match)
    await seats.add(tx, match_id, (host_id, guest_id))
    host, guest = await seats.of_match(tx, match_id)
    await alerts.note_presence(tx, guest)
    for place in (host, replace(guest, active_at=tx.now)):
        if place.seat == match.turn:
            await alerts.call_to_move(tx, place)
        else:
            await post(tx, place.player_id, Table(match_id, "move"))


async def check_turn(tx: Transaction, sitting: Sitting, version: int) -> None:
    """Refuse a tap unless its player is to move, and made it on the table as it now stands."""
    view = sitting.view
    if version != view.version:
        await post(tx, sitting.me.player_id, Table(sitting.match_id, "tap"))
        raise RefusedError(Refusal.STALE)
    if not view.my_turn:
        raise RefusedError(Refusal.NOT_YOUR_TURN)


async def make_move(tx: Transaction, sitting: Sitting, move: Move, chance: Random) -> None:
    """Apply a move, with the draw or the next deal that follows by itself.

    Raises IllegalMoveError, having changed nothing.
    """
    before, me, opponent = sitting.match, sitting.me, sitting.opponent
    after = before.apply(move)
    if after.legal == (Draw(),):
        after = after.apply(Draw())
    if after.turn is None and not after.over:
        after = deal_next(after, chance)
    await matches.advance(tx, sitting.match_id, before, after)
    if after.over:
        await results.announce(tx, sitting)
        return
    if len(after.deals) > len(before.deals):
        for place in (me, opponent):
            await post(tx, place.player_id, ScoreSheet(sitting.match_id, len(before.deals) - 1))

    alert_at = tx.now + alerts.SILENCE_SECONDS if after.turn == me.seat else None
    await seats.change(tx, me, panel=None, active_at=tx.now, alert_at=alert_at)
    await post(tx, me.player_id, Table(sitting.match_id, "move"))
    if after.turn == opponent.seat:
        await alerts.call_to_move(tx, opponent)
    elif view_of(after, opponent.seat).version != view_of(before, opponent.seat).version:
        # Even an edit that changed nothing would give away a declaration passed over.
        await post(tx, opponent.player_id, Table(sitting.match_id, "move"))
