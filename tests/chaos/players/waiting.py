"""Waiting on the bot, and knowing when it is in vain."""

import asyncio
import time
from contextlib import suppress

from tests.chaos import saved

_GLANCE_SECONDS = 1
_IDLE_GLANCES = 3
# The database shows no work for a live channel, which may wait ten seconds before it reads again.
_IDLE_GLANCES_IN_THE_APP = 15


class StuckError(Exception):
    pass


class Watch:
    """Over the chats and the open apps of one party."""

    def __init__(self, fingers, pages, telegram, database, patience):
        self.longest = 0
        self._fingers, self._pages, self._telegram = fingers, pages, telegram
        self._database, self._patience = database, patience
        self._chats = [finger.phone.id for finger in fingers]
        self._bell = asyncio.Event()
        self.listen()

    def include(self, group):
        self._chats.append(group.id)
        self.listen()

    def listen(self):
        """A chat wakes only the watch that listened last."""
        self._telegram.bells |= dict.fromkeys(self._chats, self._bell)

    def is_served(self):
        """Whether Telegram and the bot hold nothing more from or for these people."""
        senders = (
            content["from"]["id"]
            for update in self._telegram.pending
            for content in update.values()
            if isinstance(content, dict)
        )
        # In the order in which work is handed on, so that none slips between two looks.
        return (
            set(self._chats).isdisjoint(senders)
            and not any(map(self._is_coming_or_going, self._pages))
            and not saved.has_work(self._database, *self._chats)
        )

    def _is_coming_or_going(self, page):
        if page.channel:
            return page.is_connecting
        return page.was_opened and saved.is_in_the_app(self._database, page.phone.id)

    async def wait(self, what, look):
        """Returns what `look` finds. Raises StuckError."""
        began, idle_glances = time.monotonic(), 0
        while not (found := look()):
            in_the_app = any(page.channel for page in self._pages)
            if idle_glances >= (_IDLE_GLANCES_IN_THE_APP if in_the_app else _IDLE_GLANCES):
                raise StuckError(f"waiting for {what}, and the bot has nothing more to send")
            if time.monotonic() > began + self._patience:
                raise StuckError(f"waited {self._patience} s for {what}")
            self._bell.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(_GLANCE_SECONDS):
                    await self._bell.wait()
            idle = not self._bell.is_set() and self.is_served()
            idle_glances = idle_glances + 1 if idle else 0
            if idle:
                for finger in self._fingers:
                    finger.give_up_waiting()
        self.longest = max(self.longest, time.monotonic() - began)
        return found


async def together(*steps):
    for outcome in await asyncio.gather(*steps, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome
