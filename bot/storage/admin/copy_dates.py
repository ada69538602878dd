"""When each of the bot's own copies is deleted. A row outlasts a change of the backups' folder."""

from pathlib import Path

from sqlalchemy import select

from bot.storage.core.columns import is_time
from bot.storage.core.database import Transaction
from bot.storage.core.schema import copies

ALL = select(copies.c.path, copies.c.goes_at).order_by(copies.c.path)


async def of_all(tx: Transaction) -> dict[Path, float]:
    return {Path(str(path)): at for path, at in await tx.execute(ALL) if is_time(at)}


async def save(tx: Transaction, dates: dict[Path, float]) -> None:
    await tx.execute(copies.delete())
    if dates:
        rows = [{"path": str(path), "goes_at": at} for path, at in dates.items()]
        await tx.insert_new(copies, rows)
