"""What a player can say to the opponent. They are never told that it was muted or blocked."""

from bot.model.matches import REMARKS
from bot.storage import blocks, seats
from bot.storage.core.database import Transaction
from bot.usecases.guard import use_case
from bot.usecases.matches.alerts import DAY, ring
from bot.usecases.matches.player_match import PlayerMatch, notify, open_match_of
from bot.usecases.refusals import Refusal, RefusedError, check_value, refuse_if


@use_case
async def remark(tx: Transaction, player_id: int, match_id: str, key: str) -> None:
    """Put a canned remark on the opponent's table."""
    opponent = (await open_match_of(tx, player_id, match_id)).opponent
    check_value("remark", key, REMARKS)
    wanted = opponent.preferences.remarks and opponent.remark != key
    if wanted and player_id not in await blocks.of_player(tx, opponent.player_id):
        await seats.change(tx, opponent, remark=key)
        await notify(tx, opponent, "aside")


@use_case
async def nudge(tx: Transaction, player_id: int, match_id: str) -> None:
    seated = await open_match_of(tx, player_id, match_id)
    refuse_if(seated.match.turn != seated.opponent.seat, Refusal.NOT_WAITING)
    refuse_if(seated.opponent.away_until is not None, Refusal.OPPONENT_IS_AWAY)
    if seated.me.nudged_at is not None and tx.now - seated.me.nudged_at < DAY:
        raise RefusedError(Refusal.ALREADY_NUDGED)
    await seats.change(tx, seated.me, nudged_at=tx.now)
    if player_id not in await blocks.of_player(tx, seated.opponent.player_id):
        await ring(tx, seated.opponent, "nudge")


async def is_nudged(tx: Transaction, seated: PlayerMatch) -> bool:
    """During this turn."""
    me, opponent = seated.me, seated.opponent
    lately = me.awaited_since is not None and (opponent.nudged_at or 0) >= me.awaited_since
    return lately and opponent.player_id not in await blocks.of_player(tx, me.player_id)
