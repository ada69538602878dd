"""Which bot a database belongs to, and where that bot last had its app."""

from sqlalchemy import select

from bot.storage.core.database import Transaction
from bot.storage.core.errors import UnusableDatabaseError
from bot.storage.core.schema import chats, deliveries, invitations, live_messages, owner, updates

BOT_ID = select(owner.c.bot_id).where(owner.c.id == 1)


def require(owner_id: object, bot_id: int) -> None:
    """A database that no bot has claimed yet is anybody's."""
    if isinstance(owner_id, int) and 0 < owner_id != bot_id:
        raise UnusableDatabaseError(
            f"This database belongs to the bot with id {owner_id}, and the token is that of bot "
            f"{bot_id}. Give this bot a database of its own with DATABASE_URL or, to hand the "
            "players and their matches over to it, run `pinnacolo run --adopt` once."
        )


async def check(tx: Transaction, bot_id: int) -> None:
    require((await tx.execute(BOT_ID)).scalar(), bot_id)


async def take(tx: Transaction, bot_id: int) -> None:
    await tx.insert_new(owner, {"id": 1, "bot_id": bot_id})
    await check(tx, bot_id)


async def move_app(tx: Transaction, url: str | None) -> bool:
    """False if it was there already."""
    moved = owner.update().where(owner.c.app_url.is_distinct_from(url)).values(app_url=url)
    return (await tx.execute(moved)).rowcount > 0


async def hand_over(tx: Transaction, bot_id: int) -> bool:
    """False if it was this bot's already. The ids of messages and updates were the other's."""
    if (await tx.execute(BOT_ID)).scalar() == bot_id:
        return False
    await tx.execute(owner.delete())
    await take(tx, bot_id)
    await tx.execute(updates.delete())
    await tx.execute(deliveries.delete())
    await tx.execute(live_messages.delete())
    await tx.execute(chats.delete().where(chats.c.inline_id.is_not(None)))
    await tx.execute(chats.update(), {"newest_message_id": 0, "picker": None, "menu": None})
    await tx.execute(invitations.update(), {"delivered_to": None})
    return True
