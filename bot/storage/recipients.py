"""Who has received each invitation, who has turned it down, and who is taking the lesson first."""

from sqlalchemy import ColumnElement, bindparam, select

from bot.model.invitations import Response
from bot.storage.core.database import Transaction
from bot.storage.core.schema import recipients

_c = recipients.c
_RESPONSE = select(_c.state).where(
    _c.code == bindparam("code"), _c.player_id == bindparam("player")
)
_is_idle = (_c.learning_until <= bindparam("now")) | (_c.learning_until > bindparam("latest"))
# Without the first term, SQLite would not use the index.
_WITH_IDLE = select(_c.code).where(_c.learning_until >= 0, _is_idle)


async def note(tx: Transaction, code: str, player_id: int, state: Response) -> None:
    await tx.insert_new(recipients, {"code": code, "player_id": player_id, "state": state})
    await tx.execute(recipients.update().where(_of(code, player_id)), {"state": state})


async def response(tx: Transaction, code: str, player_id: int) -> Response | None:
    return next(iter(await tx.keys(_RESPONSE, code=code, player=player_id)), None)


async def responses(tx: Transaction, code: str) -> list[Response]:
    return list((await tx.execute(select(_c.state).where(_c.code == code))).scalars())


async def waiting(tx: Transaction, code: str) -> list[int]:
    """Those in whose lists it is."""
    return list((await tx.execute(select(_c.player_id).where(_waits(code)))).scalars())


async def stop_waiting(tx: Transaction, code: str) -> None:
    """So that a player's rows do not grow with every match. A refusal is kept."""
    await tx.execute(recipients.delete().where(_waits(code)))


async def note_lesson(tx: Transaction, code: str, player_id: int) -> None:
    await tx.execute(recipients.update().where(_of(code, player_id)), {"took_lesson": True})


async def led_to_the_lesson(tx: Transaction, player_id: int) -> dict[str, bool]:
    """The codes from which they began it, and whether each shows them as learning."""
    own = select(_c.code, _c.learning_until.is_not(None)).where(_c.player_id == player_id)
    rows = await tx.execute(own.where(_c.took_lesson).order_by(_c.code))
    return {code: bool(learning) for code, learning in rows}


async def set_learning(tx: Transaction, code: str, player_id: int, until: float | None) -> None:
    await tx.execute(recipients.update().where(_of(code, player_id)), {"learning_until": until})


async def learning(tx: Transaction, code: str) -> list[int]:
    now = select(_c.player_id).where(_waits(code), _c.learning_until > tx.now)
    return list((await tx.execute(now)).scalars())


async def with_idle_learners(tx: Transaction, longest: float) -> list[str]:
    return await tx.keys(_WITH_IDLE, **_idle_times(tx, longest))


async def drop_idle_learners(tx: Transaction, code: str, longest: float) -> None:
    idle = recipients.update().where(_c.code == code, _is_idle)
    await tx.execute(idle, {"learning_until": None} | _idle_times(tx, longest))


def _idle_times(tx: Transaction, longest: float) -> dict[str, float]:
    """A time much further off than `longest` was set before the clock went back."""
    return {"now": tx.now, "latest": tx.now + 2 * longest}


def _of(code: str, player_id: int) -> ColumnElement[bool]:
    return (_c.code == code) & (_c.player_id == player_id)


def _waits(code: str) -> ColumnElement[bool]:
    return (_c.code == code) & (_c.state == "received")
