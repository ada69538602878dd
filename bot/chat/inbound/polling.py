"""Long polling, in which asking for the next updates confirms the last."""

from functools import partial
from typing import Any

from bot.chat.api.errors import keep_calling
from bot.chat.api.transport import Client
from bot.chat.inbound.dispatcher import Dispatcher
from bot.chat.inbound.updates import UPDATE_KINDS, arrival_of
from bot.workers.retrying import retrying
from bot.workers.uptime import Uptime

_LONG_POLL_SECONDS = 25


async def poll(client: Client, dispatcher: Dispatcher, uptime: Uptime) -> None:
    async def fetch(offset: int | None) -> list[Any]:
        try:
            return await client.raw_updates(offset, _LONG_POLL_SECONDS, UPDATE_KINDS)
        except Exception:
            uptime.connected = False
            raise

    await keep_calling("reach Telegram", client.delete_webhook)
    offset = None
    while True:
        uptime.connected = True
        updates = await keep_calling("fetch updates", partial(fetch, offset))
        arrivals = [arrival for arrival in map(arrival_of, updates) if arrival]
        if arrivals:
            await retrying("save updates", partial(dispatcher.save, arrivals))
        # Ids can restart lower, so an offset is used once and never kept as a high-water mark.
        offset = arrivals[-1].update_id + 1 if arrivals else None
