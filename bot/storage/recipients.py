"""Who has received each invitation, and who has turned it down."""

from sqlalchemy import ColumnElement, select

from bot.model.invitations import Response
from bot.storage.core.database import Transaction
from bot.storage.core.schema import recipients

_c = recipients.c


async def note(tx: Transaction, code: str, player_id: int, state: Response) -> None:
    await tx.insert_new(recipients, {"code": code, "player_id": player_id, "state": state})
    this = recipients.update().where(_c.code == code, _c.player_id == player_id)
    await tx.execute(this, {"state": state})


async def response(tx: Transaction, code: str, player_id: int) -> Response | None:
    this = select(_c.state).where(_c.code == code, _c.player_id == player_id)
    state: Response | None = (await tx.execute(this)).scalar()
    return state


async def responses(tx: Transaction, code: str) -> list[Response]:
    return list((await tx.execute(select(_c.state).where(_c.code == code))).scalars())


async def waiting(tx: Transaction, code: str) -> list[int]:
    """Those in whose lists it is."""
    return list((await tx.execute(select(_c.player_id).where(_waits(code)))).scalars())


async def stop_waiting(tx: Transaction, code: str) -> None:
    """So that a player's rows do not grow with every match. A refusal is kept."""
    await tx.execute(recipients.delete().where(_waits(code)))


def _waits(code: str) -> ColumnElement[bool]:
    return (_c.code == code) & (_c.state == "received")
