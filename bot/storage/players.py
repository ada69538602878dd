"""The people who have written to the bot."""

from dataclasses import dataclass

from sqlalchemy import bindparam, select

from bot.storage.database import Transaction
from bot.storage.schema import players
from engine.rules import Rules, read_rules, write_rules


@dataclass(frozen=True, slots=True)
class Player:
    """`id` is Telegram's, and also that of the player's private chat with the bot.

    `rules` and `target` are what their next challenge offers.
    """

    id: int
    name: str
    language_code: str | None
    rules: Rules
    target: int
    moved_at: float | None


_BY_ID = select(players).where(players.c.id == bindparam("id"))
_UPDATE = players.update().where(players.c.id == bindparam("player"))


async def find(tx: Transaction, player_id: int) -> Player | None:
    row = (await tx.execute(_BY_ID, {"id": player_id})).first()
    if row is None:
        return None
    rules = read_rules(row.rules)
    return Player(row.id, row.name, row.language_code, rules, row.target, row.moved_at)


async def get(tx: Transaction, player_id: int) -> Player:
    player = await find(tx, player_id)
    if player is None:
        raise LookupError(f"no player {player_id}")
    return player


async def add(tx: Transaction, player_id: int, name: str, language_code: str | None) -> Player:
    values = {"id": player_id, "name": name, "language_code": language_code}
    await tx.execute(players.insert(), values | {"rules": {}, "target": 0})
    return await get(tx, player_id)


async def rename(tx: Transaction, player_id: int, name: str, language_code: str | None) -> None:
    await tx.execute(_UPDATE, {"player": player_id, "name": name, "language_code": language_code})


async def save_terms(tx: Transaction, player_id: int, rules: Rules, target: int) -> None:
    await tx.execute(_UPDATE, {"player": player_id, "rules": write_rules(rules), "target": target})


async def note_move(tx: Transaction, player_id: int, at: float) -> None:
    await tx.execute(_UPDATE, {"player": player_id, "moved_at": at})
