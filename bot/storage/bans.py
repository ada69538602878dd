"""The people whom an admin has shut out."""

from sqlalchemy import bindparam, select

from bot.storage.core.database import Transaction
from bot.storage.core.schema import bans

_HAS = select(bans.c.person_id).where(bans.c.person_id == bindparam("person"))


async def has(tx: Transaction, person_id: int) -> bool:
    return bool(await tx.fetch(_HAS, person=person_id)) and can_apply(tx, person_id)


def can_apply(tx: Transaction, person_id: int) -> bool:
    """An admin is never banned: any ban of theirs is from before they became one."""
    return person_id not in tx.hosting.admins


async def add(tx: Transaction, person_id: int) -> None:
    await tx.insert_new(bans, {"person_id": person_id})


async def remove(tx: Transaction, person_id: int) -> bool:
    """False if they were not banned."""
    return (await tx.execute(bans.delete().where(bans.c.person_id == person_id))).rowcount == 1
