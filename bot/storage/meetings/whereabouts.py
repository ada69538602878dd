"""Until when each player is away, and in which time zone they last used the app."""

from datetime import tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from sqlalchemy import bindparam, select

from bot.storage.core.database import Transaction
from bot.storage.core.schema import players

_c = players.c
_UPDATE = players.update().where(_c.id == bindparam("player"))
_CHANGE_ZONE = _UPDATE.where(_c.zone.is_distinct_from(bindparam("wanted")))
_BACK = select(_c.id).where(_c.away_until <= bindparam("now", type_=_c.away_until.type))


async def set_away(tx: Transaction, player_id: int, until: float | None) -> None:
    await tx.write(_UPDATE, player=player_id, away_until=until)


async def due_back(tx: Transaction) -> list[str]:
    return [str(player_id) for (player_id,) in await tx.fetch(_BACK, now=tx.now)]


async def note_zone(tx: Transaction, player_id: int, zone: ZoneInfo) -> None:
    """It writes nothing if that is their zone already."""
    await tx.write(_CHANGE_ZONE, player=player_id, wanted=zone.key, zone=zone.key)


async def zone_of(tx: Transaction, player_id: int) -> tzinfo | None:
    """The host's, unless the app has given one that this computer knows."""
    name = (await tx.execute(select(_c.zone).where(_c.id == player_id))).scalar()
    try:
        return ZoneInfo(name) if isinstance(name, str) else tx.hosting.zone
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return tx.hosting.zone
