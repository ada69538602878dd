"""Making sure that one process delivers, when two share a SQLite file during a deploy."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count

from filelock import FileLock, Timeout

from bot.storage.database import Database

log = logging.getLogger(__name__)


@asynccontextmanager
async def sole_courier(database: Database) -> AsyncIterator[None]:
    """Two couriers could send an older table last. The system frees the lock if its holder dies."""
    lock = FileLock(f"{database.url.database}.lock", mode=0o600, blocking=False)
    for attempt in count():
        try:
            lock.acquire()
            break
        except Timeout:
            if attempt == 0:
                log.warning("Another process is using this database, and delivers until it stops.")
            await asyncio.sleep(0.25)
    try:
        yield
    finally:
        lock.release()
