"""What setup's steps share."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import TypeVar

from bot.app import Started, run_bot
from bot.chat.setup.account import AccountError
from bot.cli.serve import explaining_failures
from bot.cli.service.control import Service
from bot.cli.setup.draft import Draft
from bot.cli.terminal import Terminal
from bot.config import Settings

# Enough to upgrade a large database.
_START_SECONDS = 120

_T = TypeVar("_T")


@dataclass
class Wizard:
    terminal: Terminal
    draft: Draft
    service: Service
    first_time: bool
    """Whether this is a bot that has no admin yet, or is new to these settings."""

    @property
    def settings(self) -> Settings:
        return self.draft.settings

    def pause(self) -> None:
        """Only one program at a time can have the bot's updates."""
        if self.service.is_here and self.service.pause():
            self.terminal.say("setup-paused")

    def save(self) -> None:
        """A service reads its settings only as it starts."""
        if self.draft.unsaved:
            self.pause()
        self.draft.save()

    def ask_telegram(self, call: Coroutine[None, None, _T]) -> _T:
        try:
            return asyncio.run(call)
        except AccountError as error:
            raise self.terminal.refusal(f"setup-{error.reason}", cause=error.cause) from None

    def beside_the_bot(
        self, settings: Settings, work: Callable[[Started], Awaitable[_T]], *, adopt: bool = False
    ) -> _T:
        """Run the bot for as long as some work takes."""

        async def both() -> _T:
            ready: asyncio.Future[Started] = asyncio.get_running_loop().create_future()
            async with asyncio.TaskGroup() as tasks:
                bot = tasks.create_task(run_bot(settings, adopt=adopt, on_ready=ready.set_result))
                await asyncio.wait([ready], timeout=_START_SECONDS)
                if ready.done():
                    result = await work(ready.result())
                bot.cancel()
            if not ready.done():
                raise self.terminal.refusal("setup-no-start")
            return result

        self.pause()
        with explaining_failures(settings):
            return asyncio.run(both())
