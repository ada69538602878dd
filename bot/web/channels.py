"""The live channels that are open in this process, and the waking of them."""

import asyncio
from collections.abc import Awaitable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.screens.app.text import Json
from bot.web.errors import RequestError

CHANNELS_A_PERSON = 8


@dataclass(eq=False, slots=True)
class Channel:
    match_id: str
    signalled: asyncio.Event = field(default_factory=asyncio.Event)
    signals: int = 0
    ready: Json | None = None
    """The view as of the last signal, if that need not be read."""


class Channels:
    def __init__(self) -> None:
        self._open: dict[int, list[Channel]] = {}

    @contextmanager
    def opened(self, player_id: int, match_id: str) -> Iterator[Channel]:
        """Raises RequestError."""
        own = self._open.setdefault(player_id, [])
        if len(own) >= CHANNELS_A_PERSON:
            raise RequestError("too_many_channels")
        own.append(channel := Channel(match_id))
        try:
            yield channel
        finally:
            own.remove(channel)
            if not own:
                del self._open[player_id]

    def of(self, player_id: int, match_id: str) -> list[Channel]:
        return [each for each in self._open.get(player_id, ()) if each.match_id == match_id]

    def wake(self, player_ids: Collection[int] | None) -> None:
        """None is everybody."""
        for player_id in self._open if player_ids is None else player_ids:
            for channel in self._open.get(player_id, ()):
                channel.signals += 1
                channel.ready = None
                channel.signalled.set()

    async def sharing(self, player_id: int, match_id: str, move: Awaitable[Json]) -> Json:
        """The answer to a move, which also spares the mover's channels a read."""
        before = {channel: channel.signals for channel in self.of(player_id, match_id)}
        view = await move
        for channel, signals in before.items():
            # The move sends one signal. Any other may be for something newer.
            if channel.signals == signals + 1:
                channel.ready = view
        return view
