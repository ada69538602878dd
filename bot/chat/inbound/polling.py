"""Long polling, in which asking for the next updates confirms the last."""

from functools import partial
from typing import Any

from bot.chat.api.errors import keep_calling
from bot.chat.api.transport import Client
from bot.chat.inbound.dispatcher import Dispatcher
from bot.chat.inbound.updates import UPDATE_KINDS, arrival_of
from bot.workers.loop import Loop
from bot.workers.retrying import retrying
from bot.workers.uptime import Uptime

_LONG_POLL_SECONDS = 25


class Poller(Loop):
    def __init__(self, client: Client, dispatcher: Dispatcher, uptime: Uptime) -> None:
        # One poll may be lost on the way, and time out, without a stall.
        super().__init__(pause=3 * _LONG_POLL_SECONDS)
        self._client = client
        self._dispatcher = dispatcher
        self._uptime = uptime
        self._offset: int | None = None

    async def run(self) -> None:
        await keep_calling("reach Telegram", self._client.delete_webhook)
        self._offset = None
        await super().run()

    async def step(self) -> float:
        """The wait is Telegram's, inside the poll."""
        self._uptime.connected = True
        self.beat()
        updates = await keep_calling("fetch updates", self._fetch)
        arrivals = [arrival for arrival in map(arrival_of, updates) if arrival]
        if arrivals:
            await retrying("save updates", partial(self._dispatcher.save, arrivals))
        # Ids can restart lower, so an offset is used once and never kept as a high-water mark.
        self._offset = arrivals[-1].update_id + 1 if arrivals else None
        return 0

    async def _fetch(self) -> list[Any]:
        try:
            return await self._client.raw_updates(self._offset, _LONG_POLL_SECONDS, UPDATE_KINDS)
        except Exception:
            self._uptime.connected = False
            raise
