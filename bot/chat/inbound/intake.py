"""Taking updates in. Each is on disk before Telegram is told that it has arrived.

The library's own polling and webhook confirm first and handle later, which loses taps in a crash.
"""

import asyncio
import json
from typing import Any

from bot.chat.inbound.updates import envelope_of, trimmed
from bot.storage import inbox
from bot.storage.database import Database
from bot.storage.inbox import Arrival

KINDS = ["message", "callback_query", "inline_query", "my_chat_member"]


class Intake:
    def __init__(self, database: Database, arrived: asyncio.Event) -> None:
        self._database = database
        self._arrived = arrived

    async def save(self, arrivals: list[Arrival]) -> None:
        """Raises StorageUnavailableError."""
        async with self._database.writing() as tx:
            await inbox.add(tx, arrivals)
        self._arrived.set()


def arrival_of(update: Any) -> Arrival | None:
    """None for anything that is not an update."""
    match update:
        case {"update_id": int(update_id)} if abs(update_id) < 2**63:
            return Arrival(update_id, envelope_of(update).sender_id, json.dumps(trimmed(update)))
    return None
