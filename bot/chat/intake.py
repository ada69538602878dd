"""Fetching updates. Each is on disk before the next poll confirms it to Telegram.

The library's own polling confirms first and handles later, which loses taps in a crash.
"""

import asyncio
import json
from functools import partial
from typing import Any

from bot.chat.envelope import envelope_of
from bot.chat.persistence import persistently
from bot.chat.transport import Client
from bot.storage import inbox
from bot.storage.database import Database
from bot.storage.inbox import Arrival

KINDS = ["message", "callback_query", "inline_query", "my_chat_member"]
_LONG_POLL_SECONDS = 25


async def poll(client: Client, database: Database, arrived: asyncio.Event) -> None:
    offset = None
    while True:
        fetch = partial(client.raw_updates, offset, _LONG_POLL_SECONDS, KINDS)
        updates = await persistently("fetch updates", fetch)
        arrivals = [arrival for arrival in map(_arrival, updates) if arrival]
        if arrivals:
            await persistently("save updates", partial(_save, database, arrivals))
            arrived.set()
        # Ids can restart lower, so an offset is used once and never kept as a high-water mark.
        offset = arrivals[-1].update_id + 1 if arrivals else None


async def _save(database: Database, arrivals: list[Arrival]) -> None:
    async with database.writing() as tx:
        await inbox.add(tx, arrivals)


def _arrival(update: Any) -> Arrival | None:
    match update:
        case {"update_id": int(update_id)}:
            return Arrival(update_id, envelope_of(update).sender_id, json.dumps(update))
    return None
