"""What a player may do while it is not their turn."""

from bot.storage import seats
from bot.storage.database import Transaction
from bot.usecases import results
from bot.usecases.alerts import CLAIM_AFTER, DAY
from bot.usecases.notices import Table, post
from bot.usecases.player_match import PlayerMatch
from bot.usecases.refusals import Refusal, RefusedError


async def remark(tx: Transaction, sitting: PlayerMatch, key: str) -> None:
    """Put a canned remark on the opponent's table. The sender is not told if it is muted."""
    opponent = sitting.opponent
    if opponent.preferences.remarks and opponent.remark != key:
        await seats.change(tx, opponent, remark=key)
        await post(tx, opponent.player_id, Table(sitting.match_id, "tap"))


async def nudge(tx: Transaction, sitting: PlayerMatch) -> None:
    if sitting.match.turn != sitting.opponent.seat:
        raise RefusedError(Refusal.NOT_WAITING)
    if sitting.me.nudged_at is not None and tx.now - sitting.me.nudged_at < DAY:
        raise RefusedError(Refusal.ALREADY_NUDGED)
    await seats.change(tx, sitting.me, nudged_at=tx.now)
    await seats.change(tx, sitting.opponent, alert_at=None)
    await post(tx, sitting.opponent.player_id, Table(sitting.match_id, "nudge"))


def may_claim(sitting: PlayerMatch, now: float) -> bool:
    since = sitting.opponent.awaited_since
    return since is not None and now - since >= CLAIM_AFTER


async def stop_waiting(tx: Transaction, sitting: PlayerMatch, *, claim: bool) -> None:
    """Claim the win from a long-silent opponent, or call the match off."""
    if not may_claim(sitting, tx.now):
        raise RefusedError(Refusal.TOO_SOON_TO_CLAIM)
    match = sitting.match
    ended = match.forfeit(sitting.opponent.seat) if claim else match.call_off()
    await results.finish(tx, sitting, ended)
