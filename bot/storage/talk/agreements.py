"""Whether two who met in a group have agreed to messages."""

from sqlalchemy import bindparam, select

from bot.model.talk.messages import Agreement
from bot.storage.core.database import Transaction
from bot.storage.core.schema import tallies

_t = tallies.c
_one, _other = (bindparam(name, type_=_t.player_id.type) for name in ("one", "other"))
_OF_PAIR = select(_t.player_id, _t.agrees).where(
    ((_t.player_id == _one) & (_t.opponent_id == _other))
    | ((_t.player_id == _other) & (_t.opponent_id == _one))
)


async def of_pair(tx: Transaction, player_id: int, opponent_id: int) -> Agreement:
    """As the first of them sees it."""
    agrees = {row[0]: row[1] for row in await tx.fetch(_OF_PAIR, one=player_id, other=opponent_id)}
    mine, theirs = agrees.get(player_id), agrees.get(opponent_id)
    if mine is None and theirs is None:
        return "needless"
    if mine:
        return "both" if theirs else "mine"
    return "theirs" if theirs else "nobody"


async def set_agrees(tx: Transaction, player_id: int, opponent_id: int, agrees: bool) -> None:
    own = tallies.update().where(_t.player_id == player_id, _t.opponent_id == opponent_id)
    await tx.execute(own, {"agrees": agrees})
